# Symptoms told as a part of the body and then a sign: 膝盖上下楼疼, 月经倒是准，就是量少.
# Everything is in normalised spelling, and a sign belongs to the nearest part before it.
#
#   words   the part. Each also stands for its `same_words` in names.yml
#   signs   a name from `signs` below or a regular expression, and the symptom that it makes
#   close   signs too common to trust unless they make a phrase of their own: the 少 of 月经很少
#
# A part also takes the rest of any symptom's name that begins with it: 白带最近总是一股异味.

longest_gap: 9
most_clauses: 3
# A part's own sign of this length speaks for itself, at any distance.
telling_length: 3
# Beyond the part's own clause, only these may lead up to a sign.
bridges: [成, 看, 看着, 看起来, 看上去, 看过去, 平时, 每月, 近来, 突然, 慢慢, 渐渐, 有, 而且, 并且, 且, 但, 但是, 可是, 就是, 只是, 然后, 后来, 现在, 这次, 这个月, 这月, 这几天, 这两天, 今天, 每次, 每天, 每个月, 伴, 伴有, 伴随, 发现, 觉得, 上, 上面, 下面, 内, 周围, 旁边, 边上, 那里, 附近, 局部, 两侧,
  两边, 左边, 右边, 长, 起, 出, 摸, 摸到, 摸着, 摸起来, 摸上去, 按, 按着, 按压, 按上去, 压, 碰, 碰到, 挤, 挤压, 一, 点, 点点, 能, 可以, 小, 好多, 很多, 许多, 几, 块, 颗, 种, 股, 少量, 轻微, 时, 的时候, 时候, 不, 没, 没有,
  无, 发, 呈, 颜色, 带, 好, 比以前, 稍, 略, 较, 偏, 微, 过, 我, 他, 她, 、]
# Parts joined by one of these share a sign: 腰和膝盖都疼.
joiners: [和, 跟, 与, 及, 以及, 还有, 、]
# Ends the phrase of a `close` sign.
closing: '$|\W|[了的得啊呀吗又还而且也并有是怎咋该正什请吃用]'
# These say nothing of where, so a part makes them more exact.
placeless: [疼痛, 胀痛, 刺痛, 钝痛, 隐痛, 酸痛, 压痛, 灼痛, 绞痛, 瘙痒, 肿块, 结节, 出血, 局部肿胀, 红肿, 皮疹, 丘疹, 红斑, 水疱, 皮肤溃疡, 皮肤渗液, 皮肤赘生物]
# Hold a part, and mean something else.
not_parts: [手指状, 手指大, 拇指大, 指甲盖大, 手掌大, 用手, 双手, 手淫, 手摸, 手按, 手动, 手纸, 头孢, 头一次, 头一天, 头一个, 头两, 头几, 头胎, 头胞, 开头, 低头, 抬头, 回头, 转头, 摇头, 点头, 洗头, 针头, 枕头, 馒头, 苗头, 拳头, 钟头, 黑头, 白头, 脓头, 弯腰, 恶心, 开心, 放心, 中心,
  眼看, 肉眼, 针眼, 胃口, 胃镜, 胸片, 胸透, 胸罩, 尿检, 尿布, 尿不湿, 纸尿裤, 尿酸, 尿蛋白, 牙膏, 背景, 脸盆, 月经前, 月经后, 月经之前, 月经之后, 月经干净, 月经结束, 月经完, 例假前, 例假后, 姨妈前, 姨妈后, 非经期, 非月经, 裤头, 下头, 上头, 里头]

signs:
  pain: '(?<![止镇])(?:隐隐作|[刺胀隐酸灼钝坠阵抽肿])?痛+(?![经风苦快哭])'
  colic: 绞着?痛+
  itch: '(?<!止)[瘙发]?痒+'
  numb: '麻木|发麻|(?<![芝全局半腰])麻(?![疹醉烦药辣将])'
  bloat: '(?<!肿)[发鼓]?胀+(?![痛奶])|鼓鼓'
  swelling: '(?<![消囊脓血红])[浮水发]?肿(?:胀|大)?(?![块瘤物痛])'
  redness: '红肿|发炎|(?:[发通泛很点变]|红)红(?![色点疹斑的血疙包痘])'
  lump: '[肿硬包结肉]块|肿物|硬[物结核]|[肉硬]疙瘩|硬的?东西|[圆肉小]球|肉[坠揪]|[鼓肿个大小肉长起]包(?![皮茎扎])|块肉|小核'
  spots: '疙瘩|颗粒|[痘豆]{2}|丘疹|粒粒|肉[粒芽刺]|小?[白红]点+|小点+|痘|疹子'
  knot: (?<![小红])疙瘩|[圆小]粒|硬硬的|硬邦邦
  blisters: '(?<![气烫])水[泡疱]|[长起小]泡(?![沫水澡脚])'
  blood: '(?:[出流有带见滴渗是]|少量|点)(?:鲜红?的?)?血(?![压糖脂管常清栓型红小])|血[丝迹]|鲜血'
  pus: '[流出化有点][脓浓](?![度稠茶])|脓[水液]'
  fluid: '[流出渗冒溢挤](?:出来?)?[^\W不没]{0,8}(?:液体|黏液|[白黄清]水|分泌物)|[流出渗冒有]水(?![泡疱肿果])|液体[流渗溢]出|溢液|分泌物'
  smell: '[异臭腥怪]味|[发很点腥恶]臭|臭臭|难闻|有[股点]?味道?|味道[很特别比较有点]*[大重]'
  sore: '溃[疡烂]|破溃|烂了'
  crack: '[开皲干]裂|裂[开口了纹]'
  discomfort: 不舒服|不适(?![合应宜])|难受
  weak: '[无没乏]有?(?:什么)?力气?|没有?(?:什么)?劲|使不上[劲力]|发软'
  cramp: 抽筋|痉挛
  shaking: '[发颤]抖|哆嗦|(?<![发颤])抖(?![音擞])'
  bulge: '[突凸鼓膨][出起]|外[凸突鼓]|凸|鼓鼓'
  hard_to: '困难|费[劲力]|吃力|不[通顺]?畅|不好[拉解排]'
  uneven: '一[个边]?大的?,?一[个边]?小|大小不[一同]|不一样大|不对称'
  sagging: '下?坠胀?(?!痛)'
  damp: '潮湿|湿[湿漉乎]+'
  limp: '疲软|不够?[坚硬]|硬度[^\W好]{0,3}[不差]|[就变]软'
  burning: 烧灼|灼烧|灼热|火辣辣
  often: '频繁|次数[^\W不没]{0,3}多'

parts:
  # Parts with nothing of their own to say still keep a sign from an earlier part.
  - {words: [身上, 身体, 肠子, 子宫, 卵巢, 宫颈, 淋巴, 肝, 肾, 前列腺, 扁桃体, 下巴, 神经, 创面]}
  - {words: [皮肤], close: {黄+: 黄疸, 干+: 皮肤干燥, 红+: 红斑, 油: 皮肤油腻}}
  - {words: [浑身], signs: {pain: 全身酸痛, itch: 全身瘙痒, weak: 乏力}}
  - {words: [肌肉], signs: {pain: 肌肉疼痛}}
  - {words: [骨头], signs: {pain: 骨痛}}
  - {words: [指甲, 趾甲], signs: {'凹[坑陷]|小坑|坑坑洼洼': 指甲凹凸不平, '[竖横][纹条]': 指甲凹凸不平, '[变增发][厚黄灰]': 指甲增厚变色}}
  - {words: [头发], close: {油: 头皮出油, '[掉少]': 脱发}}
  - {words: [伤口, 刀口, 切口], signs: {pain: 伤口疼痛, pus: 伤口化脓, fluid: 皮肤渗液, '[不没未]有?(?:愈合|长好)|长不[好上]': 伤口不愈}}
  - {words: [皮下, 皮肤下, 肉里], signs: {lump: 皮下肿块, knot: 皮下肿块}}

  - {words: [头, 头部, 脑袋, 脑子, 大脑], signs: {pain: 头痛, lump: 皮下肿块, '[晕昏]+(?![倒迷厥车])': 头晕, bloat: 头胀}, close: {歪: 歪头}}
  - {words: [半边头, 半边脑袋, 一侧头], signs: {pain: 单侧头痛}}
  - {words: [额头, 前额], signs: {pain: 前额痛, 晕: 头晕}}
  - {words: [后脑勺, 后脑], signs: {pain: 后脑勺痛, lump: 皮下肿块}}
  - {words: [太阳穴], signs: {pain: 太阳穴痛, bloat: 头胀}}
  - {words: [头皮], signs: {pain: 头皮痛, itch: 头皮痒, lump: 皮下肿块}, close: {油: 头皮出油}}
  - {words: [脸, 面部, 脸色, 脸颊], signs: {pain: 面部疼痛, swelling: 脸肿, lump: 皮下肿块}, close: {黄+: 面色发黄, 红+: 面部潮红, 苍白: 面色苍白, 油: 皮肤油腻}}
  - words: [眼, 眼睛, 眼球, 眼珠, 眼白]
    signs: {pain: 眼痛, itch: 眼痒, bloat: 眼胀, 酸: 眼胀, redness: 眼红, 红血丝|充血: 眼红, '干?涩|[发很点]干': 眼干, 模糊|看不清: 视物模糊, 发黄|黄黄: 黄疸, 分泌物: 眼屎多}
    close: {红+: 眼红, 干+: 眼干, 黄: 黄疸, 花: 视物模糊, '[凸突]': 眼球突出}
  - {words: [眼皮, 眼睑, 眼角], signs: {itch: 眼痒, redness: 眼睑红肿, swelling: 眼睑水肿, 跳: 眼皮跳}}
  - {words: [耳, 耳朵, 耳道], signs: {pain: 耳痛, itch: 耳痒, pus: 耳流脓, fluid: 耳流脓, '嗡+|鸣|[响叫]声|[在会直是]响': 耳鸣, '[闷堵]': 耳闷, 听不清: 听力下降}}
  - {words: [鼻, 鼻子], signs: {itch: 鼻痒, blood: 鼻出血, '[堵塞]|不[通透]气?': 鼻塞}}
  - {words: [鼻涕], signs: {blood: 涕中带血}, close: {'[黄脓浓]': 脓涕, 多: 流涕}}
  - {words: [嘴, 嘴里, 嘴巴, 口腔], signs: {pain: 嘴痛, sore: 口腔破溃, smell: 口臭, blisters: 口腔疱疹}, close: {干: 口干, 苦: 口苦, 臭: 口臭}}
  - {words: [嘴唇, 嘴角], signs: {crack: 口唇干裂, blisters: 唇周水疱, '发[紫青]': 发绀}, close: {干: 口唇干裂}}
  - {words: [舌头, 舌尖, 舌根], signs: {pain: 舌头痛, sore: 口腔破溃}}
  - {words: [舌苔], signs: {'[厚腻白黄黑]+': 舌苔异常}}
  - {words: [牙, 牙齿], signs: {pain: 牙痛, blood: 牙龈出血, 松动|晃: 牙齿松动}, close: {酸: 牙齿冷热敏感}}
  - {words: [牙龈], signs: {pain: 牙龈肿痛, swelling: 牙龈肿痛, redness: 牙龈肿痛, blood: 牙龈出血}}
  - words: [嗓子, 咽, 喉, 嗓子眼]
    signs: {pain: 咽痛, itch: 咽痒, discomfort: 咽喉不适, '[沙嘶]?哑': 声音嘶哑, '异物感?|有个?东西': 咽部异物感}
    close: {干+: 咽干, 堵: 咽部异物感}
  - {words: [声音, 说话], signs: {'[沙嘶]?哑': 声音嘶哑}}
  - {words: [痰], signs: {blood: 痰中带血}, close: {'黄色?': 黄痰, 多: 咳痰}}
  - words: [脖子, 颈椎, 后颈]
    signs: {pain: 颈痛, lump: 颈部肿块, knot: 颈部肿块, '僵硬?|[转扭]不[动了]': 颈部活动受限, 歪: 歪头}
    close: {酸: 颈痛, 粗: 颈部肿块}

  - words: [胸, 胸口, 心口, 胸腔, 胸骨]
    signs: {pain: 胸痛, '[憋沉发]?闷|堵|憋得?慌': 胸闷, lump: 乳房肿块, knot: 乳房肿块, uneven: 乳房不对称}
    close: {胀: 乳房疼痛, '[小平]': 乳房偏小, 下垂: 乳房下垂}
  - {words: [肺, 肺部], signs: {pain: 肺部疼痛}}
  - {words: [肋骨, 肋部, 肋下], signs: {pain: 肋骨痛}}
  - {words: [心脏, 心跳], signs: {pain: 胸痛, '慌|乱跳|跳[得的]?厉害|[猛漏停].{0,3}[跳拍]|咯噔': 心悸, discomfort: 心悸}, close: {'跳?[得的]?很?快|加[快速]': 心动过速, 慢: 心跳缓慢}}
  - {words: [心], close: {慌+: 心悸}}
  - {words: [呼吸, 喘气, 出气], signs: {'困难|费[劲力]|吃力': 呼吸困难, '不[通顺]?畅': 胸闷}}
  - words: [乳房]
    signs: {pain: 乳房疼痛, bloat: 乳房疼痛, lump: 乳房肿块, knot: 乳房肿块, 囊肿: 乳房肿块, redness: 乳房红肿, fluid: 乳头溢液, 下垂: 乳房下垂, '[不没]有?发育': 乳房偏小, uneven: 乳房不对称}
    close: {'[小平]': 乳房偏小, 发育: 乳房增大, 硬: 乳房肿块}
  - {words: [乳晕], signs: {pain: 乳房疼痛, lump: 乳房肿块}}
  - words: [乳头]
    signs: {pain: 乳头痛, itch: 乳头瘙痒, lump: 乳房肿块, fluid: 乳头溢液, 挤出: 乳头溢液, blood: 乳头溢血, pus: 乳头溢液, crack: 乳头皲裂, '破[了皮]': 乳头皲裂, '[凹陷缩]进去|[凹内]陷': 乳头内陷}
  - {words: [奶水, 乳汁], signs: {'[堵阻]塞?|不[通畅]': 乳汁不畅, 不够: 乳汁不足}, close: {少: 乳汁不足}}
  - {words: [腋下], signs: {pain: 腋下疼痛, lump: 腋下肿块, knot: 腋下肿块, smell: 腋下异味}}

  - {words: [肚子, 腹], signs: {colic: 腹部绞痛, pain: 腹痛, bloat: 腹胀, discomfort: 腹部不适, lump: 腹部肿块, '咕[噜咕]+|[响叫]个?不停': 肠鸣}, close: {'[响叫]': 肠鸣}}
  - {words: [小腹, 左下腹], signs: {pain: 下腹痛, sagging: 下腹坠胀, bloat: 下腹坠胀, discomfort: 下腹不适, lump: 腹部肿块}}
  - {words: [右下腹, 右小腹, 右侧小腹, 右边小腹, 右侧下腹, 右边下腹, 右侧小肚子, 右边小肚子], signs: {pain: 右下腹痛, lump: 腹部肿块}}
  - {words: [右上腹, 肝区], signs: {pain: 右上腹痛, discomfort: 肝区不适}}
  - {words: [胃, 上腹], signs: {pain: 上腹痛, bloat: 胃胀, discomfort: 上腹不适, burning: 烧心}, close: {酸: 反酸}}
  - {words: [肠胃, 胃肠, 脾胃], signs: {discomfort: 肠胃不适}}
  - words: [肚脐, 脐带, 肚子眼]
    signs: {pain: 脐周痛, itch: 肚脐瘙痒, pus: 脐部流脓, fluid: 脐部流脓, redness: 肚脐红肿, blood: 肚脐出血, smell: 肚脐异味, bulge: 脐部膨出, lump: 脐部膨出}
    close: {红: 肚脐红肿, 臭: 肚脐异味, 鼓: 脐部膨出}
  - {words: [腹股沟, 大腿根, 股沟], signs: {pain: 腹股沟疼痛, lump: 腹股沟肿块, bulge: 腹股沟肿块}}
  - words: [大便, 大号, 屎]
    signs: {pain: 肛门疼痛, blood: 便血, hard_to: 便秘, '干[燥结硬]|[拉解排]不[出下]来?|羊[粪屎]|(?:[好几三四五六七]{1,2}天|星期|一周)才?有?一次': 便秘, often: 大便次数多, '不成[形型]': 大便不成形,
            黏液: 黏液便, 泡沫: 泡沫便, 奶瓣: 奶瓣便, '[解拉排]不[尽净完]|[解拉排]不干净': 里急后重}
    close: {'[干硬]+': 便秘, 稀+|像水: 腹泻, '黑+色?': 黑便, '绿色?': 绿色大便, 白色: 陶土色大便, 细: 大便变细, 臭: 大便恶臭, 黏+: 大便黏马桶}
  - words: [肛门, 肛周]
    signs: {pain: 肛门疼痛, itch: 肛门瘙痒, blood: 便血, lump: 肛门肿物, knot: 肛门肿物, '[脱掉]出': 肛门肿物, pus: 肛周流脓, sagging: 肛门坠胀, bloat: 肛门坠胀, damp: 肛门潮湿}

  - words: [小便, 尿, 尿液]
    signs: {pain: 尿痛, burning: 尿痛, blood: 血尿, often: 尿频, hard_to: 排尿困难, 分叉: 尿分叉, '不[尽净]|不干净': 尿不尽, 憋不住|控制不住: 尿失禁, '泡沫|[很好]多泡|泡泡': 泡沫尿, '[浑混]浊': 尿液浑浊, '量很?少': 少尿}
    close: {'黄+色?': 尿黄, '红色?': 血尿, 急: 尿急, 多: 尿频, 白色: 尿液浑浊}
  - words: [尿道, 尿道口, 马眼]
    signs: {pain: 尿痛, burning: 尿痛, discomfort: 尿道不适, itch: 尿道瘙痒, redness: 尿道口红肿, swelling: 尿道口红肿, pus: 尿道分泌物, fluid: 尿道分泌物, blood: 血尿}
    close: {红: 尿道口红肿}
  - words: [阴茎, 鸡巴, jj, 小弟弟, 小鸡]
    signs: {pain: 阴茎疼痛, itch: 阴茎瘙痒, spots: 阴茎丘疹, blisters: 生殖器水疱, sore: 生殖器溃疡, redness: 龟头红肿, swelling: 龟头红肿, pus: 尿道分泌物, fluid: 尿道分泌物, '弯曲?': 阴茎弯曲,
            limp: 勃起困难}
    close: {'短小?|小': 阴茎短小, 软: 勃起困难}
  - words: [龟头, 阴茎头, 冠状沟, 冠沟, 包皮]
    signs: {pain: 龟头疼痛, itch: 龟头瘙痒, spots: 龟头丘疹, lump: 龟头丘疹, blisters: 生殖器水疱, sore: 生殖器溃疡, redness: 龟头红肿, swelling: 龟头红肿, 敏感: 龟头敏感, '[翻退]不[开上下]|[露漏]不[出全]': 包皮不能上翻,
            '[翻退]?[回复]不[去来了]|[翻退]不回': 包皮卡住}
    close: {红+: 龟头红肿}
  - {words: [勃起], signs: {hard_to: 勃起困难, limp: 勃起困难, '弯曲?': 阴茎弯曲}}
  - words: [睾丸, 附睾]
    signs: {pain: 睾丸疼痛, itch: 阴囊瘙痒, swelling: 睾丸肿大, lump: 阴囊肿块, knot: 阴囊肿块, sagging: 阴囊坠胀, bloat: 阴囊坠胀, '摸不[到着]|[没不]有?下来|下不来|只有一个': 阴囊空虚,
            uneven: 睾丸大小不一, '比.{1,4}[大小]': 睾丸大小不一}
    close: {大: 睾丸肿大, 小: 睾丸偏小}
  - words: [阴囊]
    signs: {pain: 睾丸疼痛, itch: 阴囊瘙痒, swelling: 阴囊肿大, lump: 阴囊肿块, spots: 阴囊丘疹, sagging: 阴囊坠胀, damp: 阴囊潮湿}
    close: {大: 阴囊肿大}
  - {words: [精液, 精子], signs: {blood: 血精, 果冻|结块|不液化: 精液异常}, close: {'黄色?': 精液发黄, '稀薄?': 精液稀薄, '量?少': 精液量少, 红色: 血精}}
  - {words: [射精], signs: {pain: 射精痛, hard_to: 射精困难, blood: 血精}, close: {快: 射精过快}}
  - {words: [同房, 啪啪啪, 性爱, 爱爱, 夫妻生活], signs: {pain: 性交痛, blood: 同房后出血, '时间[^\W不长]{0,4}短|时间不长|不能?持久|就射了?': 射精过快, limp: 勃起困难}}
  - {words: [会阴], signs: {pain: 会阴疼痛, bloat: 会阴疼痛, itch: 外阴瘙痒}}
  - {words: [生殖器, 下体, 下身], signs: {spots: 生殖器丘疹, blisters: 生殖器水疱, sore: 生殖器溃疡}}
  - words: [外阴, 阴唇, 阴蒂, 阴道, 阴道口]
    signs: {pain: 外阴疼痛, itch: 外阴瘙痒, spots: 外阴丘疹, lump: 外阴肿块, blisters: 生殖器水疱, sore: 生殖器溃疡, redness: 外阴红肿, swelling: 外阴红肿, blood: 阴道出血, smell: 白带异味, fluid: 白带异常, 松弛: 阴道松弛}
    close: {干+: 阴道干涩, 松: 阴道松弛}
  - {words: [恶露], signs: {smell: 恶露异常, '[不没]有?(?:干净|[尽净停])|变多|增多|量[^\W不没]{0,4}多|鲜红': 恶露异常}}
  - words: [白带]
    signs: {smell: 白带异味, blood: 白带带血, itch: 外阴瘙痒, '[发偏淡微]黄|黄[色黄绿]': 白带发黄, '(?:[褐棕]|咖啡)色': 褐色分泌物, '豆腐?渣': 豆腐渣样白带, '量[^\W不没]{0,3}[多大]|增多': 白带增多,
            '[块糊水渣膏]状|黏稠|浓稠|拉丝|像水|像鼻涕|[灰绿黑]色|发[灰绿黑]': 白带异常}
    close: {多: 白带增多, 黄: 白带发黄, 臭: 白带异味, '[稀稠黏]+': 白带异常}
  - words: [月经, 经期, 经血, 来事]
    signs: {pain: 痛经, '量[^\W不没多]{0,4}[少小](?:很多)?|减少|一点点$': 月经量少, '量[^\W不没少]{0,4}[多大]': 月经量多, '推[迟后]|延[迟后]|[拖错]后|[晚迟]了': 月经推迟, '[还都直今]没有?来': 月经推迟, 提前: 月经提前,
            '不规[律则]|不准时?|不按时|不正常|紊乱': 月经紊乱, '来了?[两二2]次|又来了': 月经频发, '[还都直](?:没有?|不)(?:干净|走|结束|停)|拖拖拉拉|淋漓|沥沥': 经期延长, '[发暗偏]黑|[黑褐]色|咖啡色|血块': 经血颜色异常}
    close: {'少(?:很多)?': 月经量少, 多: 月经量多, '[黑暗淡]+': 经血颜色异常, 乱: 月经紊乱}

  - {words: [肩, 肩膀, 肩部], signs: {pain: 肩痛, lump: 皮下肿块}, close: {酸: 肩痛}}
  - {words: [背, 后背, 背部, 脊背], signs: {pain: 背痛, lump: 皮下肿块}, close: {酸: 背痛}}
  - {words: [腰, 腰部, 后腰], signs: {colic: 腰腹绞痛, pain: 腰痛, '酸[软胀]?(?!痛)': 腰酸, lump: 皮下肿块}}
  - {words: [屁股, 臀部], signs: {pain: 臀部疼痛, lump: 皮下肿块}, close: {红+: 臀部发红}}
  - {words: [胯, 髋], signs: {pain: 髋痛}}
  - {words: [关节], signs: {pain: 关节痛, swelling: 关节肿胀, '僵硬?': 关节活动受限, '变形|[粗肿]大': 关节畸形}, close: {响: 关节弹响}}
  - {words: [胳膊], signs: {pain: 手臂痛, numb: 手麻, lump: 皮下肿块}, close: {酸: 手臂痛}}
  - {words: [肘, 胳膊肘], signs: {pain: 肘痛}}
  - {words: [手腕], signs: {pain: 手腕痛, lump: 皮下肿块}}
  - {words: [手, 手背], signs: {numb: 手麻, shaking: 手抖, swelling: 手肿, cramp: 手抽筋, crack: 皮肤干裂, '冰?[冰发]凉': 手凉}}
  - {words: [手心, 手掌], signs: {numb: 手麻, crack: 皮肤干裂}}
  - {words: [手指, 手指头, 拇指, 指头], signs: {numb: 手麻, swelling: 手肿, '[变发]黑': 指趾发黑, 卡住: 关节弹响}}
  - {words: [手指关节, 指关节], signs: {pain: 手指关节痛, swelling: 手指关节肿}}
  - {words: [腿, 大腿, 小腿, 腿肚子], signs: {pain: 腿痛, numb: 脚麻, cramp: 腿抽筋, weak: 双腿无力, lump: 皮下肿块}, close: {酸: 腿酸, '[浮水]?肿': 下肢水肿}}
  - {words: [膝盖], signs: {pain: 膝痛, swelling: 膝盖肿, weak: 双腿无力}, close: {酸: 膝痛, 响: 关节弹响}}
  - {words: [脚踝, 脚脖子, 脚腕], signs: {pain: 踝痛, swelling: 脚踝肿}}
  - {words: [脚跟, 脚后跟, 足跟], signs: {pain: 足跟痛, crack: 皮肤干裂}}
  - {words: [脚, 脚底, 脚背, 脚心, 脚掌], signs: {pain: 脚痛, itch: 脚痒, numb: 脚麻, cramp: 脚抽筋, crack: 皮肤干裂, '冰?[冰发]凉': 脚凉}, close: {'[浮水]?肿': 下肢水肿}}
  - {words: [脚趾, 脚趾头, 脚指头], signs: {pain: 脚趾痛, '[变发]黑': 指趾发黑, itch: 脚痒, numb: 脚麻}}
  - {words: [大脚趾, 大脚趾头], signs: {pain: 大脚趾关节痛}}
  - {words: [手脚, 四肢], signs: {numb: 肢体麻木, weak: 四肢无力, '冰?[冰发]凉|冰冷': 手脚冰凉}}
  - {words: [睡觉, 睡眠], signs: {'不[踏安]?[实稳]|[易老总常]是?醒|半睡半醒': 易醒, '做梦|梦很?多': 多梦}, close: {差: 失眠, 浅: 睡眠浅}}
