- name: 尿频
  aliases: [小便频繁, 小便频数, 排尿频繁, 小便次数多, 排尿次数多, 尿的次数多, 总想小便, 老想小便, 总想尿尿, 老想尿尿, 老想撒尿, 小便勤, 尿意频繁, 频繁上厕所, 频繁小便, 尿次数多, 上厕所次数多, 刚尿完又想尿, 一会儿就想尿, 小便次数增多, 尿得很勤]
  description: 小便次数明显增多，常见于尿路感染、前列腺增生、怀孕或喝水多。
  urgency: self_care
  red_flags: [发热, 腰痛, 血尿, 尿不出]
  departments: [泌尿外科]
  checks: [尿常规, 泌尿系超声, 血糖]
  care: 白天正常喝水，少喝咖啡、茶和酒，记下次数和尿量。
  seek_care: 伴有发热、腰痛或血尿要当天就诊；几天不好或伴有口渴也应检查。

- name: 尿急
  aliases: [小便急, 排尿急迫, 尿意急迫, 急迫尿意, 一有尿意就要去, 一有尿就憋不住, 尿来得急]
  description: 尿意来得突然、很难忍住，多见于膀胱炎和膀胱过度活动。
  urgency: self_care
  red_flags: [发热, 腰痛, 血尿]
  departments: [泌尿外科]
  checks: [尿常规, 泌尿系超声]
  care: 少喝咖啡和酒，不要因为怕上厕所而不喝水。
  seek_care: 伴有尿痛或持续几天应就诊；发热、腰痛要当天就医。

- name: 尿痛
  aliases: [排尿痛, 排尿疼痛, 小便痛, 小便疼痛, 小便刺痛, 小便时痛, 尿尿痛, 撒尿痛, 拉尿痛, 屙尿痛, 尿道痛, 尿道疼痛, 尿道刺痛, 尿道口痛, 尿道灼热, 尿道灼痛, 小便灼热, 排尿灼热, 小便火辣辣, 尿完痛, 小便烧灼, 小便烧灼感, 小便灼痛, 尿道烧灼感, 尿道火辣辣, 解小便痛]
  includes: [尿道不适]
  description: 小便时刺痛或灼热，多是尿路感染，也见于性传播感染和结石。
  urgency: routine
  red_flags: [发热, 腰痛, 尿不出, 血尿]
  departments: [泌尿外科]
  checks: [尿常规, 尿培养]
  care: 多喝水，不憋尿，暂停性生活，不要自己吃抗生素。
  seek_care: 应尽早验尿；伴有发热、腰痛，或是孕妇、儿童，要当天就诊。

- name: 血尿
  aliases: [尿血, 小便带血, 小便有血, 小便出血, 尿中带血, 尿里有血, 尿带血, 尿出血, 尿液发红, 尿发红, 小便发红, 红色尿, 洗肉水样尿, 肉眼血尿, 尿是红的, 尿是红色, 小便是红色, 尿液带血, 尿液有血, 尿道出血]
  includes: [镜下血尿, 尿隐血/尿潜血]
  description: 尿里有血，可由感染、结石、肾炎或肿瘤引起，不痛的血尿也不能大意。
  urgency: routine
  red_flags: [尿不出, 发热, 腰腹绞痛, 近期外伤, 少尿]
  departments: [泌尿外科, 肾内科]
  checks: [尿常规, 泌尿系超声, 肾功能]
  care: 暂停剧烈运动，拍下尿的颜色，女性验尿要避开经期。
  seek_care: 看得见的血尿哪怕只有一次也要尽快就诊；血块多、尿不出或受伤后出现，马上去急诊。

- name: 尿黄
  aliases: [小便黄, 小便发黄, 尿液发黄, 尿发黄, 尿色黄, 尿色深, 尿色加深, 小便颜色深, 小便短赤]
  includes: [浓茶色尿/茶色尿/尿像浓茶]
  description: 尿色偏深，多因喝水少或吃了B族维生素；像浓茶一样要查肝胆。
  urgency: self_care
  red_flags: [酱油色尿, 黄疸, 少尿, 血尿]
  departments: [全科, 肝病科]
  checks: [尿常规, 肝功能]
  care: 多喝些水，看一两天内颜色是否变浅。
  seek_care: 喝够水仍像浓茶，或眼白发黄，要当天就诊；呈酱油色要马上去急诊。

- name: 泡沫尿
  aliases: [尿有泡沫, 尿里有泡沫, 尿泡沫多, 小便有泡沫, 小便泡沫多, 尿液有泡沫, 尿起泡, 小便起泡, 尿有很多泡沫, 尿里很多泡, 小便很多泡, 尿泡泡多]
  includes: [蛋白尿/尿蛋白阳性/尿蛋白高]
  description: 尿面浮着细密、久久不散的泡沫，可能是尿里有蛋白；很快散去的多无妨。
  urgency: routine
  red_flags: [少尿, 水肿, 血尿, 血压升高]
  departments: [肾内科]
  checks: [尿常规, 尿蛋白定量, 肾功能]
  care: 少吃盐，量一下血压，不要乱吃止痛药和偏方。
  seek_care: 持续存在应验尿；伴有浮肿、尿少，或孕期查出尿蛋白，要当天就诊。

- name: 尿液浑浊
  aliases: [尿浑浊, 尿混浊, 尿液混浊, 小便浑浊, 小便混浊, 尿浊, 尿发白, 小便发白, 米汤样尿, 尿有沉淀]
  includes: [脓尿]
  description: 尿不清亮，可能只是盐类结晶，也可能是尿路感染。
  urgency: self_care
  red_flags: [发热, 腰痛, 血尿]
  departments: [泌尿外科]
  checks: [尿常规, 尿培养]
  care: 多喝水，不憋尿，留意有没有尿痛和异味。
  seek_care: 连着几天或伴有尿痛应就诊；发热、腰痛要当天就医。

- name: 多尿
  aliases: [尿多, 尿量多, 尿量增多, 尿量增加, 尿量大, 小便多, 小便量多, 小便清长]
  includes: [尿崩]
  description: 一天的总尿量明显增多，可因喝水多、用利尿药，也见于糖尿病和尿崩症。
  urgency: routine
  red_flags: [意识障碍, 呼气有烂苹果味, 脱水, 消瘦]
  departments: [内分泌科, 肾内科]
  checks: [血糖, 尿常规, 电解质]
  care: 记下一整天喝了多少、尿了多少，不要硬忍着不喝水。
  seek_care: 伴有口渴、消瘦要尽快查血糖；同时呕吐、犯迷糊，马上去急诊。

- name: 夜尿增多
  aliases: [夜尿多, 夜尿频繁, 夜尿频, 夜间尿频, 起夜, 起夜多, 晚上尿多, 夜里尿多, 晚上总起来小便, 半夜起来尿, 夜里起来小便, 晚上起来上厕所, 夜尿次数多]
  description: 夜里要起来小便两次以上，可与前列腺增生、糖尿病或心肾疾病有关。
  urgency: self_care
  red_flags: [尿不出, 血尿, 不能平卧]
  departments: [泌尿外科, 肾内科]
  checks: [尿常规, 血糖, 肾功能, 泌尿系超声]
  care: 睡前少喝水和茶，留一盏夜灯以防跌倒。
  seek_care: 长期影响睡眠，或伴有浮肿、口渴、排尿费力，应就诊。

- name: 少尿
  aliases: [尿少, 尿量少, 尿量减少, 尿量变少, 小便少, 小便量少, 小便变少, 尿变少, 尿布一直是干的]
  includes: [一天没尿/一整天没尿/半天没尿]
  description: 尿量比平时少很多，可能是脱水，也可能是肾脏或心脏出了问题。
  urgency: urgent
  red_flags: [意识障碍, 呼吸困难, 尿不出, 脱水, 水肿]
  departments: [肾内科, 急诊科]
  checks: [肾功能, 电解质, 泌尿系超声]
  care: 吐泻或出汗多时及时补水；有浮肿时不要猛喝水，也不要自己吃利尿药。
  seek_care: 当天就诊；大半天没有尿，或伴有气急、没精神，马上去急诊。

- name: 排尿困难
  aliases: [小便困难, 排尿费力, 小便费力, 小便费劲, 尿尿费劲, 排尿不畅, 小便不畅, 小便不利, 尿不畅, 尿得很慢, 尿得很费劲, 半天才尿出来, 小便不顺畅, 尿不顺畅, 尿得不痛快]
  includes: [尿等待, 尿无力/排尿无力, 尿线变细/尿线细/尿得很细/尿流变细, 尿分叉/小便分叉, 排尿中断]
  description: 小便要等、要用力，尿线变细，多见于前列腺增生、尿道狭窄或药物影响。
  urgency: routine
  red_flags: [尿不出, 发热, 会阴麻木, 血尿]
  departments: [泌尿外科]
  checks: [泌尿系超声, 尿常规]
  care: 不憋尿，不喝酒；有些感冒药和抗过敏药会加重，用前先问医生。
  seek_care: 应就诊查原因；小腹胀痛却一点也尿不出，马上去急诊。

- name: 尿不尽
  aliases: [尿不净, 排尿不尽, 小便不尽, 尿不干净, 小便解不干净, 尿完还想尿, 尿后滴沥, 尿滴沥, 小便淋漓, 残尿感, 尿滴答, 尿不完, 尿完滴几滴, 尿不出多少, 总觉得没尿完, 尿滴滴答答]
  description: 尿完仍觉得没排干净，常见于尿路感染和前列腺疾病。
  urgency: routine
  red_flags: [尿不出, 发热, 血尿]
  departments: [泌尿外科]
  checks: [尿常规, 泌尿系超声]
  care: 排尿时别着急，尿完稍等再排一次，少久坐。
  seek_care: 持续几天应就诊；伴有发热要当天就医。

- name: 尿不出
  aliases: [尿潴留, 尿不出来, 排不出尿, 解不出小便, 小便解不出, 小便排不出, 无法排尿, 不能排尿, 撒不出尿, 屙不出尿, 小便不通, 小便出不来, 小便拉不出, 小便拉不出来]
  parents: [排尿困难]
  description: 膀胱胀满却排不出尿，多因前列腺、结石堵塞或神经受压。
  urgency: emergency
  departments: [急诊科, 泌尿外科]
  checks: [泌尿系超声, 肾功能]
  care: 不要再大量喝水，也不要用力按压小肚子。
  seek_care: 马上去急诊，通常需要导尿。

- name: 尿失禁
  aliases: [小便失禁, 漏尿, 憋不住尿, 尿憋不住, 小便憋不住, 小便控制不住, 尿裤子, 尿漏出来]
  includes: [压力性尿失禁/咳嗽漏尿/打喷嚏漏尿/一咳嗽就漏尿, 急迫性尿失禁]
  description: 尿不受控制地漏出来，常见于产后、老年人和前列腺手术后，多数可以改善。
  urgency: routine
  red_flags: [会阴麻木, 双腿无力, 意识障碍, 发热]
  departments: [泌尿外科, 妇科]
  checks: [尿常规, 泌尿系超声]
  care: 坚持做盆底肌收缩练习，控制体重，保持皮肤干爽。
  seek_care: 影响生活就应就诊；突然出现并有腰痛、腿无力，马上去急诊。

- name: 遗尿
  aliases: [尿床, 夜间遗尿, 睡觉尿床, 濑尿, 尿在床上, 尿湿床]
  description: 睡着后不自觉地排尿，五岁以前多属正常。
  urgency: self_care
  red_flags: [口渴, 尿痛, 双腿无力]
  departments: [儿科, 泌尿外科]
  checks: [尿常规, 泌尿系超声]
  care: 睡前少喝水并排空小便，多鼓励，不要责骂。
  seek_care: 五岁后仍经常尿床，或早已不尿又重新出现，应就诊；伴有口渴、消瘦要当天查血糖。

- name: 尿道分泌物
  aliases: [尿道流脓, 尿道口流脓, 尿道口分泌物, 尿道口有分泌物, 尿道有分泌物, 尿道溢液, 尿道口溢脓, 尿道口流白, 尿道滴白, 尿滴白, 尿道口流水, 尿道流白色液体, 尿完滴白, 尿道口有白色]
  description: 尿道口流出脓液或黏液，常见于淋病等尿道感染，也见于前列腺炎。
  urgency: routine
  red_flags: [发热, 睾丸疼痛]
  departments: [泌尿外科, 皮肤科]
  checks: [分泌物检查, 病原体核酸检测]
  care: 暂停性生活，接触后洗手，检查前不要自己吃抗生素。
  seek_care: 应尽快就诊，伴侣也要检查；发热或睾丸肿痛要当天就医。

- name: 尿道瘙痒
  aliases: [尿道痒, 尿道口痒, 尿道发痒, 尿道口瘙痒, 尿道刺痒, 尿道里面痒]
  parents: [瘙痒]
  description: 尿道里或尿道口发痒，可能是尿道炎，也可能是洗液等的刺激。
  urgency: routine
  departments: [泌尿外科]
  checks: [尿常规, 分泌物检查]
  care: 多喝水，只用清水清洗，不要往尿道里涂药。
  seek_care: 几天不好、有分泌物或近期有过无保护的性行为，应就诊。

- name: 腰腹绞痛
  aliases: [肾绞痛, 腰部绞痛, 腰绞痛, 腰腹部绞痛, 侧腰绞痛, 输尿管绞痛, 腰痛窜到小腹, 腰痛放射到下腹]
  parents: [腰痛]
  description: 一侧腰部突然阵阵剧痛并窜向小腹，最常见于输尿管结石。
  urgency: urgent
  red_flags: [发热, 少尿, 晕厥, 频繁呕吐, 腹部发硬]
  departments: [急诊科, 泌尿外科]
  checks: [尿常规, 泌尿系超声, CT]
  care: 请人陪着去医院，正痛的时候不要猛灌水。
  seek_care: 当天就诊；痛得受不了、发热、没有尿，或是孕妇、老人，马上去急诊。

- name: 会阴疼痛
  aliases: [会阴痛, 会阴部疼痛, 会阴部痛, 会阴胀痛, 会阴坠胀, 会阴不适, 会阴部不适, 会阴隐痛, 裆部痛]
  description: 肛门和生殖器之间疼痛，男性多见于前列腺炎，女性可与分娩或盆底肌有关。
  urgency: routine
  red_flags: [发热, 尿不出, 会阴麻木, 皮肤红肿热痛]
  departments: [泌尿外科, 妇科]
  checks: [尿常规, 直肠指检]
  care: 少久坐和骑车，不喝酒，保持大便通畅。
  seek_care: 持续不好应就诊；伴有发热、红肿或尿不出，马上去急诊。

- name: 睾丸疼痛
  aliases: [睾丸痛, 蛋蛋痛, 阴囊痛, 阴囊疼痛, 睾丸胀痛, 睾丸隐痛, 睾丸坠痛, 附睾痛, 卵蛋痛]
  who: {sex: male}
  description: 一侧或两侧睾丸疼痛，可能是附睾炎、精索静脉曲张，最急的是睾丸扭转。
  urgency: urgent
  red_flags: [突发睾丸剧痛, 呕吐, 发热, 肿块不能回纳]
  departments: [泌尿外科, 男科]
  checks: [B超, 尿常规]
  care: 躺下休息，不要热敷或揉捏。
  seek_care: 突然疼痛要马上去急诊，青少年尤其不能等；慢慢出现的也应当天就诊。

- name: 突发睾丸剧痛
  aliases: [睾丸剧痛, 睾丸剧烈疼痛, 睾丸突然痛, 睾丸突然剧痛, 突然睾丸痛, 阴囊剧痛, 蛋蛋突然痛, 蛋蛋剧痛, 睾丸痛醒]
  parents: [睾丸疼痛]
  who: {sex: male}
  description: 一侧睾丸突然剧痛，常伴有恶心，要先当作睾丸扭转处理。
  urgency: emergency
  departments: [急诊科, 泌尿外科]
  checks: [体格检查, B超]
  care: 先不要吃喝，不要热敷，也不要自己试着转回去。
  seek_care: 马上去急诊，六小时内处理最有希望保住睾丸。

- name: 阴囊肿大
  aliases: [阴囊肿胀, 阴囊肿, 阴囊变大, 阴囊增大, 阴囊一大一小, 蛋蛋肿, 蛋蛋变大, 蛋蛋一大一小, 阴囊水肿, 睾丸一大一小]
  includes: [睾丸肿大/睾丸肿, 阴囊肿块/睾丸肿块/睾丸有硬块]
  who: {sex: male}
  description: 阴囊变大或摸到包块，可能是鞘膜积液、疝气、炎症，少数是肿瘤。
  urgency: routine
  red_flags: [突发睾丸剧痛, 肿块不能回纳, 发热]
  departments: [泌尿外科]
  checks: [体格检查, B超]
  care: 穿有承托的内裤，不要挤压，留意躺下后会不会变小。
  seek_care: 不痛也应尽早就诊；突然肿痛，马上去急诊。

- name: 阴囊坠胀
  aliases: [睾丸坠胀, 阴囊下坠感, 睾丸下坠感, 阴囊发胀, 睾丸发胀, 蛋蛋坠胀, 蛋蛋发胀]
  who: {sex: male}
  description: 阴囊发沉、往下坠，久站加重、躺下减轻，常见于精索静脉曲张。
  urgency: routine
  red_flags: [突发睾丸剧痛, 肿块不能回纳]
  departments: [泌尿外科, 男科]
  checks: [B超]
  care: 少久站和负重，穿有承托的内裤。
  seek_care: 反复出现或摸到包块应就诊；突然疼痛要马上去急诊。

- name: 阴囊潮湿
  aliases: [阴囊湿, 阴囊多汗, 阴囊出汗, 阴囊湿冷, 蛋蛋潮湿, 睾丸潮湿]
  who: {sex: male}
  description: 阴囊总是湿黏，多因出汗和不透气，单有这一点不说明有前列腺病。
  urgency: self_care
  departments: [皮肤科, 男科]
  care: 穿宽松的棉内裤，少久坐，洗后擦干。
  seek_care: 伴有瘙痒、红斑、脱皮或渗水时应看皮肤科。

- name: 阴囊空虚
  aliases: [摸不到睾丸, 睾丸摸不到, 摸不到蛋蛋, 阴囊是空的, 只有一个睾丸, 只有一个蛋蛋, 睾丸没下来]
  who: {sex: male}
  description: 阴囊里摸不到睾丸，可能是隐睾，也可能是睾丸暂时缩了上去。
  urgency: routine
  red_flags: [突发睾丸剧痛, 肿块不能回纳]
  departments: [小儿外科, 泌尿外科]
  checks: [体格检查]
  care: 在洗温水澡时轻轻再摸一次，不要用力往下拉。
  seek_care: 半岁还没降下来要尽早就诊；新生儿两侧都摸不到，应马上告诉医生。

- name: 龟头红肿
  aliases: [龟头发红, 龟头红, 龟头肿, 包皮红肿, 包皮发红, 包皮肿, 龟头有红点, 龟头红斑, 小鸡鸡红肿, 龟头水肿, 包皮水肿, 龟头上有红点, 龟头有红斑, 阴茎红肿]
  who: {sex: male}
  description: 龟头或包皮发红、肿胀，多是包皮龟头炎，也可能是过敏。
  urgency: routine
  red_flags: [包皮卡住, 尿不出, 发热, 生殖器溃疡]
  departments: [泌尿外科, 皮肤科]
  checks: [体格检查, 真菌镜检, 血糖]
  care: 用温水轻轻洗净并擦干，不用肥皂，暂停性生活。
  seek_care: 两三天不好应就诊；包皮翻上去卡住回不来，马上去急诊。

- name: 包皮不能上翻
  aliases: [包皮翻不开, 包皮翻不上去, 包皮翻不下来, 包皮翻不过来, 包皮口小, 包皮口紧, 龟头露不出来]
  who: {sex: male}
  description: 包皮口太紧，露不出龟头。幼儿多属正常，长大后仍如此叫包茎。
  urgency: self_care
  red_flags: [包皮卡住, 尿不出, 龟头红肿]
  departments: [泌尿外科, 小儿外科]
  checks: [体格检查]
  care: 清洗外面即可，不要强行上翻。
  seek_care: 反复发炎、排尿费力或青春期后仍翻不开，应就诊；翻开后卡住肿起，马上去急诊。

- name: 勃起困难
  aliases: [不能勃起, 无法勃起, 勃起不坚, 勃起无力, 勃起不硬, 硬不起来, 硬度不够, 举而不坚, 中途疲软, 阴茎疲软, 勃不起来, 硬不了, 不够硬, 阴茎软, 阴茎不硬, 硬一会就软, 中途变软, 中途软掉, 硬度不行, 硬度差, 勃起不持久, 不举]
  includes: [晨勃消失/没有晨勃/晨勃减少]
  who: {sex: male, ages: [14, 120]}
  description: 难以勃起或维持，偶尔一次很常见，经常如此可与血管、激素、药物和心理有关。
  urgency: routine
  departments: [男科, 泌尿外科]
  checks: [血糖, 血脂, 性激素六项]
  care: 戒烟少酒，规律运动，与伴侣沟通，不要买来路不明的壮阳药。
  seek_care: 持续三个月应就诊，同时查一下血压、血糖和心脏。

- name: 射精过快
  aliases: [射精快, 射精太快, 射精过早, 过早射精, 射得快, 射得太快, 秒射, 一碰就射, 同房时间短, 性生活时间短, 射的快, 射的太快, 很快就射, 几下就射, 进去就射, 房事时间短, 做爱时间短, 性交时间短, 没几下就泄]
  who: {sex: male, ages: [14, 120]}
  description: 射精比希望的早且难以控制，紧张或久未同房时很常见。
  urgency: self_care
  departments: [男科]
  care: 放松心情，放慢节奏，快要射精时暂停一下再继续。
  seek_care: 几乎每次如此并且让你苦恼时，可以看男科。

- name: 遗精
  aliases: [梦遗, 滑精, 梦中射精]
  who: {sex: male, ages: [10, 120]}
  description: 没有性活动时精液自行排出，多在睡梦中，是正常的生理现象。
  urgency: self_care
  departments: [男科]
  care: 不必担心或进补，穿宽松的内裤，规律作息。
  seek_care: 清醒时也经常发生，或伴有疼痛、带血，应就诊。

- name: 血精
  aliases: [精液带血, 精液有血, 精液里有血, 精液中有血, 精液发红, 射精带血, 射精出血, 精子带血]
  who: {sex: male, ages: [12, 120]}
  description: 精液呈红色或褐色，多由精囊或前列腺的炎症引起，大多是良性的。
  urgency: routine
  red_flags: [血尿, 发热, 睾丸疼痛]
  departments: [泌尿外科, 男科]
  checks: [尿常规, 泌尿系超声, 前列腺特异性抗原]
  care: 暂停性生活，不喝酒，少骑车。
  seek_care: 应就诊，四十岁以上、反复出现或伴有血尿的要尽早。

- name: 性欲减退
  aliases: [性欲下降, 性欲低下, 性欲降低, 性欲低, 性冷淡, 没有性欲, 没性欲, 不想同房, 毫无性欲, 提不起性趣, 性欲不强, 不想做爱]
  who: {ages: [14, 120]}
  description: 对性的兴趣下降，常与疲劳、情绪、伴侣关系、激素或药物有关。
  urgency: self_care
  departments: [男科, 妇科, 内分泌科]
  checks: [性激素六项, 甲状腺功能]
  care: 保证休息，与伴侣坦诚交流，不要自己吃补药或激素。
  seek_care: 持续几个月并带来困扰，或在用新药后出现，应就诊。

- name: 生殖器疣状物
  aliases: [生殖器赘生物, 外阴赘生物, 菜花状赘生物, 菜花样赘生物, 菜花状肉芽, 私处长肉芽, 下面长肉芽, 外阴长肉芽, 阴茎长肉芽, 龟头长肉芽, 私处长肉粒, 私处长菜花]
  description: 生殖器上长出肉粒或菜花样的东西，可能是尖锐湿疣，也可能是无害的正常结构。
  urgency: routine
  departments: [皮肤科]
  checks: [体格检查, HPV检测, 梅毒血清学检查]
  care: 暂停性生活，不要抠、剪或自己涂腐蚀性的药。
  seek_care: 应尽早到正规医院的皮肤科确认，孕妇要告诉产科医生。

- name: 生殖器溃疡
  aliases: [生殖器破溃, 生殖器溃烂, 私处溃疡, 私处溃烂, 下体溃烂]
  includes: [外阴溃疡/外阴溃烂, 阴茎溃疡, 龟头溃疡/龟头溃烂]
  description: 生殖器的皮肤或黏膜破溃，可见于疱疹、梅毒、药疹和免疫病。
  urgency: routine
  red_flags: [发热, 尿不出]
  departments: [皮肤科]
  checks: [梅毒血清学检查, 病原体核酸检测, 艾滋病抗体检测]
  care: 保持清洁干燥，暂停性生活，不要自己涂药。
  seek_care: 即使不痛或自己长好了也要尽快就诊；服药后出现并有发热、口腔破溃，马上去急诊。

- name: 生殖器水疱
  aliases: [生殖器水泡, 生殖器起水泡, 外阴水疱, 外阴水泡, 外阴起水泡, 阴茎水疱, 阴茎起水泡, 龟头水泡, 龟头起水泡, 私处起水泡, 私处长水泡, 下面长水泡]
  parents: [水疱]
  description: 生殖器上出现成簇的小水疱，常有灼痛，最多见于生殖器疱疹。
  urgency: routine
  red_flags: [尿不出, 高热]
  departments: [皮肤科]
  checks: [病原体核酸检测, 梅毒血清学检查]
  care: 不要挑破，碰过后洗手，痊愈前不要有性接触。
  seek_care: 趁水疱还在尽早就诊；孕妇要当天就医。

- name: 酱油色尿
  aliases: [酱油尿, 尿像酱油, 小便像酱油, 尿是酱油色, 尿呈酱油色, 小便酱油色, 可乐色尿, 尿像可乐, 尿是可乐色]
  parents: [尿黄]
  description: 尿深得像酱油或可乐，可能是肌肉溶解或溶血，会损伤肾脏。
  urgency: emergency
  departments: [急诊科, 肾内科]
  checks: [尿常规, 肾功能, 电解质, 血常规]
  care: 停止运动，不要吃止痛药，告诉医生最近的运动、饮食和用药。
  seek_care: 马上去急诊，剧烈运动、吃蚕豆或服药后出现的尤其不能等。

- name: 生殖器丘疹
  aliases: [生殖器疙瘩, 生殖器小疙瘩, 私处长疙瘩, 私处长痘]
  includes: [龟头丘疹/龟头疙瘩/龟头小疙瘩/龟头小颗粒/龟头长痘/冠状沟小颗粒, 阴茎丘疹/阴茎疙瘩/阴茎长痘, 阴囊丘疹/阴囊疙瘩, 外阴丘疹/外阴疙瘩/阴唇疙瘩]
  parents: [丘疹]
  description: 生殖器上的小疙瘩，常是无害的珍珠状丘疹、皮脂腺或毛囊炎，也可能是尖锐湿疣，要当面看才能分清。
  urgency: routine
  red_flags: [生殖器溃疡, 生殖器水疱, 尿道分泌物, 发热]
  departments: [皮肤科]
  checks: [体格检查, 皮肤镜, 梅毒血清学检查]
  care: 用清水清洗，不要挤、抠或乱涂药，查清前暂停性生活。
  seek_care: 新长出的应请皮肤科确认；增多、变大、破溃，或有过无保护的性行为时要尽快。

- name: 阴茎疼痛
  aliases: [阴茎痛, 阴茎刺痛, 阴茎胀痛, 小鸡鸡痛]
  includes: [龟头疼痛/龟头痛/龟头刺痛, 包皮疼痛/包皮痛, 射精痛/射精疼痛]
  parents: [疼痛]
  who: {sex: male}
  description: 阴茎或龟头疼痛，多因摩擦、包皮龟头炎或尿道炎。
  urgency: routine
  red_flags: [包皮卡住, 持续勃起不退, 尿不出, 近期外伤, 发热]
  departments: [泌尿外科, 男科]
  checks: [体格检查, 尿常规]
  care: 暂停性生活，用温水清洗，穿宽松的内裤。
  seek_care: 几天不好应就诊；勃起时折伤、包皮卡住或勃起几小时不退，马上去急诊。

- name: 包皮卡住
  aliases: [包皮翻不回去, 包皮翻不回来, 包皮回不去, 包皮卡在龟头, 包皮勒住龟头, 包皮卡在冠状沟]
  who: {sex: male}
  description: 包皮翻起后卡在龟头后方回不去，越肿越紧，可能让龟头缺血。
  urgency: emergency
  departments: [急诊科, 泌尿外科]
  checks: [体格检查]
  care: 不要硬拉、针扎或热敷。
  seek_care: 马上去急诊，越早越容易复位。

- name: 持续勃起不退
  aliases: [阴茎异常勃起, 勃起不消退, 勃起几个小时不软, 勃起后一直软不下来]
  who: {sex: male}
  description: 没有性刺激仍勃起几个小时，常伴有疼痛，可能造成永久的损伤。
  urgency: emergency
  departments: [急诊科, 泌尿外科]
  checks: [体格检查, 血气分析, B超]
  care: 不要再用壮阳药或喝酒，带上用过的药。
  seek_care: 勃起两小时以上仍不消退，马上去急诊。

- name: 阴茎短小
  aliases: [阴茎偏小, 阴茎细小, 阴茎过小, 生殖器短小]
  who: {sex: male}
  description: 觉得阴茎偏小的人多数其实在正常范围，肥胖会把它埋住一截，少数与激素或发育有关。
  urgency: self_care
  red_flags: [阴囊空虚, 排尿困难]
  departments: [泌尿外科, 男科, 内分泌科]
  checks: [体格检查, 性激素六项]
  care: 超重的先减重，不要买增大的药物或器械，也不要自己用激素。
  seek_care: 孩子明显偏小、摸不到睾丸，或十四岁还没开始发育，应就诊；成人为此苦恼也可以看男科。

- name: 射精困难
  aliases: [不射精, 不能射精, 无法射精, 射不出来, 射不出精, 射精延迟]
  who: {sex: male, ages: [14, 120]}
  description: 很久才能射精或射不出，可与紧张、饮酒、抗抑郁药、糖尿病或盆腔手术有关。
  urgency: routine
  red_flags: [会阴麻木]
  departments: [男科, 泌尿外科]
  checks: [血糖, 性激素六项, 尿常规]
  care: 少喝酒，减轻心理压力；怀疑是药物所致时先问医生，不要自己停药。
  seek_care: 持续几个月或影响生育应就诊。

- name: 手淫
  aliases: [自慰, 打飞机, 撸管]
  includes: [频繁手淫/手淫过度/过度手淫/手淫频繁/长期手淫]
  description: 常见而正常的性行为，本身不会造成肾病、不育或阳痿，带来的困扰多来自担心和自责。
  urgency: self_care
  departments: [男科, 妇科, 精神心理科]
  care: 注意清洁，动作别太用力，以不影响睡眠和生活为度，不必进补。
  seek_care: 有疼痛、出血，或控制不住、影响学习和工作，可以就诊。

- name: 尿道口红肿
  aliases: [尿道口发红, 尿道口红, 尿道口肿]
  description: 尿道口发红或肿起，多因尿道炎、包皮龟头炎，或摩擦和洗液的刺激。
  urgency: routine
  red_flags: [尿不出, 发热]
  departments: [泌尿外科]
  care: 只用温水清洗，多喝水，暂停性生活，不要自己吃抗生素。
  seek_care: 两三天不消，或伴有尿痛、流脓，应就诊；尿不出来要马上去急诊。

- name: 龟头敏感
  aliases: [龟头太敏感]
  who: {sex: male, ages: [14, 120]}
  description: 龟头对摩擦的感觉很强，包皮较长的人常见，本身不一定是病。
  urgency: self_care
  departments: [男科, 泌尿外科]
  care: 穿宽松的棉质内裤，不要自己用来路不明的延时产品。
  seek_care: 影响性生活，或伴有红肿、疼痛，应就诊。

- name: 阴茎弯曲
  aliases: [阴茎侧弯, 阴茎下弯]
  who: {sex: male}
  description: 勃起时略有弯曲很常见；新出现或逐渐加重的，可能是里面长了硬结。
  urgency: self_care
  departments: [男科, 泌尿外科]
  care: 不要用力掰，也不要自己用器械矫正。
  seek_care: 弯曲加重、疼痛或影响同房应就诊；受伤后突然肿胀、变形，要马上去急诊。

- name: 睾丸大小不一
  aliases: [睾丸不一样大]
  includes: [睾丸偏小]
  who: {sex: male}
  description: 两侧略有差别是正常的；差别明显可见于鞘膜积液、疝气、精索静脉曲张、发育问题或肿瘤。
  urgency: routine
  red_flags: [突发睾丸剧痛, 肿块不能回纳]
  departments: [泌尿外科]
  care: 不要挤捏，留意有没有硬块、是否在变化。
  seek_care: 差别明显、还在变化或摸到硬块，应尽快就诊；突然肿痛要马上去急诊。

- name: 精液异常
  aliases: [精液不正常]
  includes: [精液发黄, 精液稀薄, 精液量少]
  who: {sex: male, ages: [12, 120]}
  description: 精液的颜色、稠度和量会随排精间隔变化，光凭外观不能判断生育能力。
  urgency: self_care
  red_flags: [发热, 血精]
  departments: [男科, 泌尿外科]
  care: 戒烟限酒，少泡热水澡，不要自己吃补药。
  seek_care: 持续异常，伴有疼痛、带血，或备孕一年未孕，应就诊。
