- name: 月经推迟
  aliases: [月经延迟, 月经推后, 月经延后, 例假推迟, 姨妈推迟, 经期推迟, 月经没来, 月经还没来, 月经一直没来, 例假没来, 例假还没来, 姨妈没来, 姨妈还没来, 没来月经, 没来例假, 没来大姨妈, 月经迟迟不来, 停经, 月经来迟, 月经迟了, 月经晚来, 月经没有来, 月经未来潮, 月经不来, 月经迟到, 月经过了还没来, 还没来月经, 没有来月经, 推迟没来]
  who: {sex: female, ages: [9, 58]}
  description: 月经比预计晚了一周以上，有性生活的先考虑怀孕，其次是压力和内分泌变化。
  urgency: self_care
  red_flags: [下腹痛, 阴道出血, 晕厥]
  departments: [妇科]
  checks: [人绒毛膜促性腺激素, 妇科超声, 性激素六项]
  care: 先用验孕试纸测一下，不要自己吃催经药。
  seek_care: 验孕阳性或反复推迟应就诊；伴有腹痛、出血或头晕，马上去急诊排除宫外孕。

- name: 月经紊乱
  aliases: [月经不规律, 月经不规则, 月经不准, 月经乱, 月经不正常, 例假不准, 例假不规律, 姨妈不准, 姨妈不规律, 经期不准, 经期紊乱, 经期不规律, 月经周期紊乱, 月经时早时晚, 月经忽早忽晚, 月经没规律, 月经乱了, 月经不太规律, 月经不太准]
  includes: [月经提前/例假提前, 月经频发/一个月来两次月经/一个月来两次/一月来两次/月经来了两次]
  who: {sex: female, ages: [9, 58]}
  description: 月经忽早忽晚，初潮后和绝经前较常见，也可能是多囊卵巢或甲状腺问题。
  urgency: routine
  red_flags: [阴道大量出血, 剧烈腹痛, 晕厥]
  departments: [妇科]
  checks: [人绒毛膜促性腺激素, 性激素六项, 妇科超声, 甲状腺功能]
  care: 记下每次月经的日期和量，规律作息，不要过度节食。
  seek_care: 连续三个周期不规律应就诊；出血很多或头晕，马上去急诊。

- name: 月经量多
  aliases: [月经过多, 月经量大, 月经量增多, 经量多, 经量增多, 经量过多, 月经多, 例假量多, 姨妈量多, 经血多, 月经血块多, 月经量好多, 月经血量多, 月经有大血块]
  who: {sex: female, ages: [9, 58], pregnancy: never}
  description: 经血明显比以往多，可见于子宫肌瘤、腺肌病、息肉和凝血问题，久了会贫血。
  urgency: routine
  red_flags: [阴道大量出血, 晕厥, 剧烈腹痛]
  departments: [妇科]
  checks: [血常规, 妇科超声, 凝血功能]
  care: 记下换卫生巾的次数，多吃瘦肉等含铁的食物，不要吃活血药。
  seek_care: 应就诊；连续两小时每小时湿透一片卫生巾，或头晕心慌，马上去急诊。

- name: 月经量少
  aliases: [月经过少, 月经量减少, 月经量变少, 经量少, 经量减少, 月经少, 例假量少, 例假少, 姨妈量少, 姨妈少, 经血少, 月经只有一点点, 月经就一点点, 月经血量少]
  who: {sex: female, ages: [9, 58]}
  description: 经血比以往少很多，可与体重变化、避孕药、内分泌或宫腔手术有关。
  urgency: self_care
  red_flags: [下腹痛, 月经推迟]
  departments: [妇科]
  checks: [人绒毛膜促性腺激素, 性激素六项, 妇科超声]
  care: 有怀孕可能的先验孕，吃好睡好，不要自己吃活血药。
  seek_care: 连续几个月很少、在流产手术后出现或正在备孕，应就诊。

- name: 经期延长
  aliases: [经期长, 经期过长, 月经时间长, 月经淋漓不尽, 月经淋漓不净, 月经不干净, 月经一直不干净, 月经一直不走, 月经不停, 例假不干净, 姨妈不走, 姨妈一直不走, 月经还没干净, 月经还不干净, 月经淋漓不断, 月经拖很久, 月经没完没了, 月经不走]
  who: {sex: female, ages: [9, 58]}
  description: 月经超过七天还不干净，可能与排卵异常、息肉、肌瘤或节育环有关。
  urgency: routine
  red_flags: [阴道大量出血, 剧烈腹痛, 晕厥, 发热]
  departments: [妇科]
  checks: [人绒毛膜促性腺激素, 妇科超声, 血常规]
  care: 勤换卫生巾，暂停性生活和盆浴，有怀孕可能的先验孕。
  seek_care: 应就诊；出血多、腹痛或头晕，马上去急诊。

- name: 闭经
  aliases: [几个月没来月经, 三个月没来月经, 半年没来月经, 长期不来月经, 不来月经, 不来例假]
  includes: [原发性闭经/从没来过月经, 继发性闭经]
  who: {sex: female, ages: [12, 55]}
  description: 月经停了三个月以上，或十五岁还没来过，要先排除怀孕再查内分泌。
  urgency: routine
  red_flags: [剧烈腹痛, 视野缺损, 消瘦]
  departments: [妇科, 内分泌科]
  checks: [人绒毛膜促性腺激素, 性激素六项, 妇科超声, 甲状腺功能]
  care: 先验孕，停止过度节食和过量运动，不要自己吃激素。
  seek_care: 不是怀孕、哺乳或正常绝经，就应就诊。

- name: 痛经
  aliases: [月经痛, 经期腹痛, 经行腹痛, 经期肚子痛, 来月经肚子痛, 来例假肚子痛, 来大姨妈肚子痛, 来姨妈肚子痛, 姨妈痛, 生理痛, 例假痛, 来月经痛, 来月经腹痛, 来月经小腹痛, 月经期间肚子痛, 来事肚子痛]
  who: {sex: female, ages: [9, 58], pregnancy: never}
  description: 月经前后小腹疼痛，多由子宫收缩引起；逐年加重的要查子宫内膜异位症。
  urgency: self_care
  red_flags: [剧烈腹痛, 阴道大量出血, 月经推迟, 晕厥, 发热]
  departments: [妇科]
  checks: [妇科超声]
  care: 热敷小腹，适当活动，保证睡眠。
  seek_care: 影响上学上班或越来越重应就诊；突然剧痛或可能怀孕，马上去急诊。

- name: 阴道出血
  aliases: [阴道流血, 阴道有血, 下面出血, 下面流血, 下体出血, 下体流血, 下身出血, 下身流血, 不规则出血, 非经期出血, 异常子宫出血, 内裤上有血, 下面有血, 月经后又出血, 月经干净后又出血, 月经结束后又出血, 不是月经的出血]
  includes: [经间期出血/排卵期出血, 撤退性出血, 白带带血/白带有血丝/血性白带/白带有血/白带夹血/白带发红/粉色分泌物]
  who: {sex: female}
  description: 月经以外的阴道流血，可能与排卵、避孕药、怀孕或宫颈、子宫的疾病有关。
  urgency: routine
  red_flags: [阴道大量出血, 剧烈腹痛, 月经推迟, 晕厥]
  departments: [妇科]
  checks: [人绒毛膜促性腺激素, 妇科检查, 妇科超声]
  care: 用卫生巾观察出血量，暂停性生活，有怀孕可能的先验孕。
  seek_care: 应就诊查原因；量多、腹痛、头晕或可能怀孕，马上去医院。

- name: 阴道大量出血
  aliases: [阴道大出血, 阴道大量流血, 下面大出血, 下面大量出血, 下身大出血, 下面血流不止, 血崩, 一小时湿透一片卫生巾]
  parents: [阴道出血]
  who: {sex: female, ages: [9, 120]}
  description: 血多到一小时就湿透一片卫生巾或不断有大血块，可能很快导致休克。
  urgency: emergency
  departments: [急诊科, 妇科]
  checks: [血常规, 人绒毛膜促性腺激素, 妇科超声, 凝血功能]
  care: 躺下保暖，不要往阴道里塞东西，先不要吃喝。
  seek_care: 马上去急诊；头晕、出冷汗，或在孕期、产后，打急救电话。

- name: 同房后出血
  aliases: [接触性出血, 性交后出血, 性交出血, 同房出血, 同房后流血, 同房后有血, 性生活后出血, 性生活出血, 房事后出血, 做爱后出血]
  parents: [阴道出血]
  who: {sex: female, ages: [14, 120]}
  description: 性生活后阴道出血，多因宫颈炎、息肉或擦伤，但必须排除宫颈癌。
  urgency: routine
  red_flags: [阴道大量出血, 剧烈腹痛, 月经推迟]
  departments: [妇科]
  checks: [妇科检查, 宫颈细胞学检查, HPV检测]
  care: 查清前暂停性生活，不要冲洗阴道。
  seek_care: 应尽早检查宫颈；出血不止或剧烈腹痛，马上去急诊。

- name: 绝经后出血
  aliases: [绝经后阴道出血, 绝经后流血, 绝经后见红, 绝经后又来月经, 绝经后又出血, 绝经了又来血, 倒开花]
  parents: [阴道出血]
  who: {sex: female, ages: [40, 120], pregnancy: never}
  description: 绝经一年以上又出血，多因黏膜萎缩或息肉，但必须排除子宫内膜癌。
  urgency: routine
  red_flags: [阴道大量出血]
  departments: [妇科]
  checks: [妇科超声, 宫颈细胞学检查, 宫腔镜]
  care: 记下出血的日期，带上正在用的激素和保健品给医生看。
  seek_care: 哪怕只有一次、只有一点，也要在一两周内就诊。

- name: 孕期出血
  aliases: [妊娠期出血, 怀孕出血, 怀孕后出血, 怀孕流血, 怀孕见红, 孕期见红, 孕期流血, 孕妇出血, 孕早期出血, 孕中期出血, 孕晚期出血]
  parents: [阴道出血]
  who: {sex: female, ages: [12, 55], pregnancy: only}
  description: 怀孕期间阴道流血，早期要排除流产和宫外孕，中晚期要排除胎盘问题和早产。
  urgency: urgent
  red_flags: [阴道大量出血, 腹痛, 晕厥, 胎动减少, 阴道流液]
  departments: [产科, 急诊科]
  checks: [妇科超声, 人绒毛膜促性腺激素, 胎心监护]
  care: 垫上卫生巾观察，不要同房，不要自己吃保胎药。
  seek_care: 少量也要当天就诊；量多、腹痛、头晕或在孕中晚期，马上去急诊。

- name: 阴道流液
  aliases: [破水了, 已经破水, 突然破水, 羊水破了, 破羊水, 羊水流出, 漏羊水, 流羊水, 羊水流了]
  who: {sex: female, ages: [12, 55], pregnancy: only}
  description: 孕期有水样液体不受控制地从阴道流出，可能是胎膜破了。
  urgency: emergency
  departments: [产科, 急诊科]
  checks: [胎心监护, 妇科超声]
  care: 躺下，垫上干净的卫生巾，记下时间和颜色，不要洗盆浴。
  seek_care: 孕妇不论有没有腹痛都要马上去医院；没有怀孕而持续流水，应看妇科。

- name: 胎动减少
  aliases: [胎动少, 胎动变少, 胎动减弱, 胎动变弱, 胎动消失, 没有胎动, 没胎动, 感觉不到胎动, 胎儿不动, 胎儿不怎么动]
  who: {sex: female, ages: [12, 55], pregnancy: only}
  description: 胎动比平时明显少或弱，可能是胎儿缺氧的信号；怀孕四五个月前感觉不到属正常。
  urgency: emergency
  departments: [产科]
  checks: [胎心监护, 妇科超声]
  care: 带上产检资料出发，不要因为家用胎心仪听得到就放心。
  seek_care: 已有规律胎动后明显减少，马上去产科，不要等到第二天。

- name: 规律宫缩
  aliases: [规律性宫缩, 宫缩规律, 宫缩频繁, 频繁宫缩, 宫缩越来越密, 规律阵痛, 肚子一阵阵发紧, 肚子一阵一阵发硬]
  who: {sex: female, ages: [12, 55], pregnancy: only}
  description: 肚子有规律地发紧发痛，间隔越来越短，说明可能要生了。
  urgency: emergency
  red_flags: [阴道流液, 孕期出血, 胎动减少]
  departments: [产科]
  checks: [胎心监护, 妇科超声]
  care: 记下每次的间隔和时长，带好产检资料，请人陪同。
  seek_care: 不满37周，或伴有破水、出血，马上去医院；足月的也应立即联系产科准备入院。

- name: 白带异常
  aliases: [白带不正常, 白带不对劲, 阴道分泌物异常, 带下病, 带下异常]
  includes: [泡沫状白带/白带有泡沫, 水样白带/白带像水]
  who: {sex: female}
  description: 白带的量、颜色或气味与平时不同，多由阴道炎或宫颈炎引起。
  urgency: routine
  red_flags: [发热, 下腹痛, 阴道出血]
  departments: [妇科]
  checks: [白带常规, 妇科检查]
  care: 只用温水洗外阴，不要冲洗阴道，检查前别自己塞药。
  seek_care: 应查白带再用药；伴有发热、腹痛，或孕期流水样液体，要马上就医。

- name: 白带增多
  aliases: [白带多, 白带量多, 白带变多, 白带过多, 阴道分泌物增多, 阴道分泌物多, 下面分泌物多, 白带好多]
  parents: [白带异常]
  who: {sex: female}
  description: 排卵期和孕期白带变多是正常的，同时有异味或瘙痒才提示炎症。
  urgency: routine
  red_flags: [发热, 下腹痛, 阴道出血]
  departments: [妇科]
  checks: [白带常规]
  care: 勤换棉质内裤，少用护垫，不要冲洗阴道。
  seek_care: 颜色、气味改变，带血，或绝经后增多，应就诊。

- name: 白带发黄
  aliases: [白带黄, 黄色白带, 白带偏黄, 白带是黄色, 白带颜色黄, 白带呈黄色, 白带有点黄色]
  includes: [黄绿色白带/白带黄绿/白带发绿, 脓性白带]
  parents: [白带异常]
  who: {sex: female}
  description: 白带明显发黄、发绿或像脓，常提示感染；干在内裤上略黄多属正常。
  urgency: routine
  red_flags: [发热, 下腹痛]
  departments: [妇科]
  checks: [白带常规, 分泌物检查]
  care: 暂停性生活，保持外阴干爽，不要自己用药。
  seek_care: 持续几天或有异味、瘙痒应就诊；发热、腹痛要当天就医。

- name: 白带异味
  aliases: [白带有异味, 白带有味, 白带臭, 白带发臭, 白带腥臭, 白带有腥味, 白带鱼腥味, 阴道异味, 阴道有异味, 私处异味, 私处有异味, 下面有异味, 下面有臭味, 白带味道大, 下面有味, 下面有腥味, 下面味道大, 下面很臭, 下体异味, 下体有异味]
  parents: [白带异常]
  who: {sex: female}
  description: 白带有鱼腥味或臭味，常见于细菌性阴道病和滴虫感染。
  urgency: routine
  red_flags: [发热, 下腹痛, 阴道出血]
  departments: [妇科]
  checks: [白带常规, 妇科检查]
  care: 不要用洗液或香氛遮盖，想一想有没有忘记取出的棉条。
  seek_care: 应就诊；伴有发热，或在产后、流产后出现，要当天就医。

- name: 豆腐渣样白带
  aliases: [豆腐渣, 豆渣样白带, 豆腐渣白带, 白带像豆腐渣, 白带呈豆腐渣状, 凝乳样白带, 奶酪样白带, 白带结块, 块状白带]
  parents: [白带异常]
  who: {sex: female}
  description: 白带稠厚结块、像豆腐渣，常伴有明显瘙痒，多是霉菌性阴道炎。
  urgency: routine
  red_flags: [发热, 下腹痛]
  departments: [妇科]
  checks: [白带常规, 血糖]
  care: 穿宽松透气的内裤，不要抓挠，也不要自己吃抗生素。
  seek_care: 第一次出现、反复发作或正在怀孕，都应就诊后再用药。

- name: 外阴瘙痒
  aliases: [外阴痒, 外阴发痒, 阴道瘙痒, 阴道痒, 阴道口痒, 阴唇痒, 阴唇瘙痒, 阴道里面痒, 阴蒂痒]
  parents: [瘙痒]
  who: {sex: female}
  description: 外阴或阴道口发痒，常见于阴道炎、湿疹和洗液、卫生巾的刺激。
  urgency: self_care
  red_flags: [生殖器溃疡, 发热, 下腹痛]
  departments: [妇科, 皮肤科]
  checks: [妇科检查, 白带常规, 血糖]
  care: 用温水轻洗，不要烫洗或抓挠，穿棉质内裤。
  seek_care: 几天不好、白带异常，或皮肤变白、破溃，应就诊。

- name: 外阴疼痛
  aliases: [外阴痛, 外阴灼痛, 外阴灼热, 外阴刺痛, 外阴肿痛, 阴唇痛, 阴唇肿痛, 阴道痛, 阴道疼痛, 阴道口痛, 阴道灼热]
  includes: [外阴红肿]
  who: {sex: female}
  description: 外阴灼痛或肿痛，可因炎症、疱疹、腺体脓肿或擦伤。
  urgency: routine
  red_flags: [发热, 尿不出, 生殖器水疱]
  departments: [妇科]
  checks: [妇科检查, 白带常规]
  care: 穿宽松的衣裤，暂停性生活，不要挤压肿包。
  seek_care: 应就诊；肿得快、发热或排不出尿，要马上就医。

- name: 阴道干涩
  aliases: [阴道干燥, 阴道干, 阴道发干, 下面干涩, 私处干涩, 同房干涩, 外阴干涩]
  who: {sex: female, ages: [14, 120]}
  description: 阴道缺少润滑，多因绝经或哺乳期雌激素下降。
  urgency: self_care
  departments: [妇科]
  checks: [妇科检查]
  care: 可用水性润滑剂或阴道保湿剂，不要冲洗阴道。
  seek_care: 影响生活，或伴有疼痛、出血，应就诊。

- name: 阴道肿物脱出
  aliases: [阴道脱出物, 阴道有东西掉出来, 阴道口有东西掉出来, 阴道口有肉球, 阴道口有肿物, 阴道有肉掉出来, 阴道膨出, 阴道壁膨出]
  who: {sex: female, ages: [18, 120]}
  description: 有软的东西从阴道口鼓出，站久或用力时明显，多是子宫或阴道壁脱垂。
  urgency: routine
  red_flags: [尿不出, 阴道出血]
  departments: [妇科]
  checks: [妇科检查]
  care: 少提重物，防止便秘，坚持做盆底肌练习。
  seek_care: 应就诊；回不去、排不出尿，或孕期有东西脱出，马上去急诊。

- name: 性交痛
  aliases: [性交疼痛, 同房痛, 同房疼痛, 同房时痛, 同房时疼痛, 性生活疼痛, 性生活痛, 房事痛, 做爱痛]
  who: {ages: [14, 120]}
  description: 性生活时疼痛，可因干涩、紧张或炎症，女性深处痛要查子宫内膜异位症。
  urgency: routine
  red_flags: [剧烈腹痛, 发热, 同房后出血]
  departments: [妇科, 男科]
  checks: [妇科检查, 妇科超声]
  care: 痛就停下，不要勉强，可以试用水性润滑剂。
  seek_care: 反复出现应就诊；同房后突然剧烈腹痛，马上去急诊。

- name: 下腹坠胀
  aliases: [小腹坠胀, 小肚子坠胀, 下腹部坠胀, 小腹下坠, 下腹下坠感, 小肚子往下坠, 小腹胀, 小肚子胀, 下腹胀, 盆腔坠胀, 小腹坠, 小腹坠坠的, 小腹有下坠感, 小腹发坠]
  description: 小肚子发胀、往下坠，经前常见，也见于盆腔炎、便秘和膀胱、前列腺疾病。
  urgency: self_care
  red_flags: [剧烈腹痛, 阴道出血, 月经推迟, 发热, 尿不出]
  departments: [妇科, 泌尿外科]
  checks: [妇科超声, 尿常规]
  care: 少久站久坐，保持大小便通畅，有怀孕可能的先验孕。
  seek_care: 持续两周应就诊；孕期出现并有出血或阵痛，马上去医院。

- name: 久备不孕
  aliases: [怀不上, 一直没怀上, 一直怀不上, 久不受孕, 备孕失败, 备孕不成功, 备孕一年没怀, 要不上孩子, 不能怀孕, 难以受孕, 未避孕未孕, 没怀上, 怀不了孕, 怀不上孩子, 怎么都怀不上]
  who: {ages: [18, 55], pregnancy: never}
  description: 规律同房、不避孕一年仍没怀上，原因可能在女方、男方或双方。
  urgency: routine
  departments: [生殖医学科]
  checks: [精液分析, 性激素六项, 妇科超声, 输卵管造影]
  care: 双方戒烟酒、保持合适的体重，女方补充叶酸，不要自己吃促排卵药。
  seek_care: 满一年就应两人一起检查；女方超过35岁，半年就该去。

- name: 乳房疼痛
  aliases: [乳房痛, 乳腺痛, 乳腺疼痛, 乳房胀痛, 乳房胀, 乳房涨痛, 乳房刺痛, 乳房隐痛, 乳房触痛, 乳腺胀痛, 咪咪痛, 奶子痛, 奶胀, 乳房肿胀, 乳房不舒服]
  includes: [乳头痛/乳头疼痛/乳头刺痛/乳头胀痛/乳头胀/乳晕痛]
  description: 乳房胀痛或刺痛，多随月经周期变化，单纯的疼痛很少是癌。
  urgency: self_care
  red_flags: [乳房红肿, 发热, 乳房肿块, 胸痛]
  departments: [乳腺外科]
  checks: [体格检查, 乳腺超声]
  care: 穿合身有承托的内衣，记下与月经的关系，不要用力按摩。
  seek_care: 固定一处痛或摸到肿块应就诊；红肿发热要当天就医。

- name: 乳房肿块
  aliases: [乳腺肿块, 乳房包块, 乳腺包块, 乳房肿物, 乳房硬块, 乳房有硬块, 乳房有肿块, 乳房有疙瘩, 乳房里有疙瘩, 乳房摸到硬块, 乳房硬结, 乳头下有硬块, 乳房有结块, 乳房结块, 乳房有硬核, 乳晕下有硬块]
  parents: [肿块]
  description: 乳房里摸到包块，多是增生、囊肿或纤维腺瘤，但要检查排除乳腺癌。
  urgency: routine
  red_flags: [乳房红肿, 乳头溢液, 乳头内陷, 腋下肿块]
  departments: [乳腺外科]
  checks: [乳腺超声, 乳腺钼靶]
  care: 不要反复揉捏，也不要去做按摩散结。
  seek_care: 新发现的肿块应在一两周内就诊，不痛的也一样。

- name: 乳房红肿
  aliases: [乳房发红, 乳房红肿热痛, 乳房又红又肿, 乳房皮肤发红, 乳房发烫, 乳腺红肿, 乳房红了一块]
  description: 乳房一片发红、发热、肿痛，哺乳期多是乳腺炎，其他时候更要查清原因。
  urgency: urgent
  red_flags: [高热, 意识障碍]
  departments: [乳腺外科]
  checks: [乳腺超声, 血常规]
  care: 哺乳的可以照常喂，喂后冷敷，不要大力揉或挤。
  seek_care: 当天就诊；高热、寒战或红肿迅速扩大，马上去急诊。

- name: 乳房增大
  aliases: [乳房变大, 乳房肥大, 乳腺增大, 乳房隆起, 胸部变大, 胸变大]
  description: 青春期、孕期乳房变大是正常的；男性或幼童增大可与激素、药物有关。
  urgency: self_care
  red_flags: [乳房肿块, 乳房红肿, 乳头溢液]
  departments: [乳腺外科, 内分泌科]
  checks: [乳腺超声, 性激素六项]
  care: 不要用丰胸产品或含激素的补品，留意两侧是否对称。
  seek_care: 单侧迅速变大、男性持续增大，或女孩七岁半前开始发育，应就诊。

- name: 乳头溢液
  aliases: [乳头流水, 乳头出水, 乳头流液, 乳头有分泌物, 乳头分泌物, 乳头挤出液体, 乳房溢液, 乳头有溢液, 乳头有液体, 乳头流出液体, 乳头挤出水, 乳头能挤出, 乳头流黄水]
  includes: [溢乳/非哺乳期泌乳, 乳头溢血/乳头出血/乳头流血]
  description: 不在孕期和哺乳期，乳头却流出液体，可与泌乳素高、药物或乳管病变有关。
  urgency: routine
  red_flags: [乳房肿块, 视野缺损, 乳房红肿]
  departments: [乳腺外科, 内分泌科]
  checks: [乳腺超声, 性激素六项]
  care: 不要反复挤，记下颜色以及是一侧还是两侧。
  seek_care: 应就诊；单侧自己流出或带血的要尽快。

- name: 乳头内陷
  aliases: [乳头凹陷, 乳头回缩, 乳头内缩, 乳头陷进去, 乳头凹进去, 奶头内陷, 奶头凹陷, 乳头往里凹, 乳头往里陷, 乳头不突出]
  description: 乳头陷在乳晕里。从小如此多无妨，新近出现的要排除乳腺疾病。
  urgency: routine
  red_flags: [乳房肿块, 乳头溢液, 乳房红肿]
  departments: [乳腺外科]
  checks: [乳腺超声, 乳腺钼靶]
  care: 轻柔地清洗凹陷处并擦干，不要用力牵拉。
  seek_care: 新出现的单侧内陷要尽快就诊；反复发炎或影响哺乳也应就诊。

- name: 腋下肿块
  aliases: [腋窝肿块, 腋下包块, 腋窝包块, 腋下硬块, 腋下有硬块, 腋下有肿块, 腋下有疙瘩, 腋窝有疙瘩, 腋下有个包, 腋下鼓包, 胳肢窝有疙瘩, 胳肢窝有个包]
  parents: [肿块]
  description: 腋窝里的包块，常是淋巴结、副乳或发炎的毛囊。
  urgency: routine
  red_flags: [乳房肿块, 发热, 消瘦]
  departments: [乳腺外科, 普外科]
  checks: [B超, 乳腺超声]
  care: 不要挤压，暂停刮腋毛，顺便摸一下同侧的乳房。
  seek_care: 两周不消、质地硬或越来越大，应尽快就诊。

- name: 多毛
  aliases: [体毛多, 体毛重, 体毛旺盛, 体毛增多, 汗毛重, 汗毛多, 毛发增多, 毛发旺盛, 长小胡子]
  who: {sex: female}
  description: 女性的唇周、下巴或胸腹长出粗黑的毛，可能是遗传，也可能是雄激素偏高。
  urgency: self_care
  departments: [内分泌科, 妇科]
  checks: [性激素六项, 妇科超声]
  care: 可以剃除或脱毛，超重的人减重会有帮助。
  seek_care: 伴有月经不规律应就诊；短期内迅速增多、声音变粗要尽快。

- name: 褐色分泌物
  aliases: [咖啡色分泌物, 棕色分泌物, 褐色白带, 咖啡色白带, 白带褐色, 白带呈褐色, 白带发褐, 分泌物是褐色]
  parents: [阴道出血]
  who: {sex: female}
  description: 白带里混了少量陈旧的血，常见于月经前后、排卵期和吃避孕药后，也可能与怀孕或宫颈疾病有关。
  urgency: routine
  red_flags: [月经推迟, 剧烈腹痛, 阴道大量出血, 晕厥]
  departments: [妇科]
  checks: [人绒毛膜促性腺激素, 妇科检查, 妇科超声]
  care: 记下出现的日期，有怀孕可能的先验孕，不要冲洗阴道。
  seek_care: 反复出现或在绝经后出现应就诊；已经怀孕要当天就医，伴有腹痛、头晕马上去急诊。

- name: 乳头皲裂
  aliases: [乳头破了, 乳头破皮, 乳头破裂, 乳头开裂, 乳头裂口, 乳头裂了, 乳头被咬破, 乳头破损]
  parents: [皮肤破损]
  description: 乳头裂口、疼痛，哺乳期多因宝宝含得太浅，也可能是湿疹。
  urgency: self_care
  red_flags: [乳房红肿, 发热, 乳房肿块]
  departments: [乳腺外科]
  checks: [体格检查]
  care: 调整姿势让宝宝含住大部分乳晕，喂后晾干，不要用肥皂或酒精擦。
  seek_care: 乳房红肿、发热要当天就诊；不在哺乳期而一侧乳头总不愈合，应尽快检查。

- name: 乳汁不畅
  aliases: [堵奶, 奶堵了, 奶水堵了, 奶水不通, 乳汁不通, 奶出不来, 奶水出不来, 胀奶]
  parents: [乳房疼痛]
  who: {sex: female, ages: [14, 55]}
  description: 哺乳期乳房胀硬、出奶不顺，多因奶量超过宝宝的需要或局部水肿，可能发展成乳腺炎。
  urgency: self_care
  red_flags: [乳房红肿, 发热]
  departments: [乳腺外科]
  checks: [体格检查, 乳腺超声]
  care: 按需喂奶，喂后冷敷，不要大力揉按，也不必反复排空。
  seek_care: 发红、发热要当天就诊；一两天不缓解或硬块不消，也应就诊。

- name: 乳汁不足
  aliases: [奶水少, 奶水不足, 奶水不够, 母乳不足, 母乳不够, 乳汁少, 没有奶水, 没奶水, 缺乳, 不下奶]
  who: {sex: female, ages: [14, 55]}
  description: 觉得奶不够吃。宝宝尿量正常、体重在长就多半够；真的不足常因吸得少或含接不好。
  urgency: self_care
  red_flags: [乳房红肿, 发热, 情绪低落]
  departments: [产科, 乳腺外科]
  checks: [体格检查]
  care: 让宝宝多吸、含深一些，夜里也喂，自己吃好睡好，不必猛喝油汤。
  seek_care: 宝宝尿少、没精神或黄疸加重，要马上就医；体重不长也应就诊。

- name: 经血颜色异常
  aliases: [月经发黑, 月经颜色深, 经血发黑]
  includes: [月经有血块]
  who: {sex: female, ages: [9, 58]}
  description: 经血量少、流得慢时颜色会发暗，偶有小血块也常见，多数不是病。
  urgency: self_care
  red_flags: [阴道大量出血, 剧烈腹痛]
  departments: [妇科]
  care: 记下经期、经量和颜色；与平时不一样又有性生活的，先验孕。
  seek_care: 连续几个周期异常、血块很大或有臭味应就诊；可能怀孕又有腹痛，马上去急诊。

- name: 阴道松弛
  aliases: [阴道变松]
  who: {sex: female, ages: [18, 120]}
  description: 多与分娩和年龄增长后盆底肌变弱有关，可伴有漏尿。
  urgency: self_care
  departments: [妇科]
  care: 坚持做收缩盆底肌的锻炼，避免便秘和提重物，不要用所谓的缩阴产品。
  seek_care: 伴有漏尿、下坠感或有东西脱出，应就诊。

- name: 外阴肿块
  aliases: [外阴包块, 外阴肿物]
  who: {sex: female}
  description: 可见于毛囊炎、皮脂腺囊肿、前庭大腺囊肿或脓肿，少数是肿瘤。
  urgency: routine
  red_flags: [发热]
  departments: [妇科]
  care: 保持清洁干爽，不要挤压或挑破。
  seek_care: 应就诊查明；红肿剧痛或发热要当天就诊，破溃不愈的不要拖。

- name: 乳房不对称
  aliases: [乳房一大一小, 大小胸]
  who: {sex: female}
  description: 两侧略有差别很常见，青春期和哺乳期更明显。
  urgency: self_care
  red_flags: [乳房肿块, 乳房红肿, 乳头溢液]
  departments: [乳腺外科]
  care: 穿合身的内衣，哺乳时两侧轮流喂。
  seek_care: 一侧在短期内变大、变形或摸到硬块，应尽快就诊。

- name: 乳房偏小
  aliases: [平胸, 胸小, 胸太小]
  who: {sex: female}
  description: 乳房大小主要由遗传和体脂决定，偏小一般不影响健康和哺乳。
  urgency: self_care
  departments: [乳腺外科, 内分泌科]
  care: 不要过度节食，不要用丰胸药物或产品，其中可能含有激素。
  seek_care: 十三岁还没有开始发育，或十五岁还没来月经，应就诊。

- name: 乳房下垂
  aliases: [胸部下垂, 胸下垂]
  who: {sex: female}
  description: 多与年龄、怀孕和体重变化有关，不是疾病。
  urgency: self_care
  red_flags: [乳房肿块]
  departments: [乳腺外科]
  care: 穿承托好的内衣，保持体重稳定；按摩和外用产品不能使它复原。
  seek_care: 一侧外形突然改变、皮肤凹陷或摸到硬块，应尽快就诊。

- name: 恶露异常
  aliases: [恶露不尽, 恶露不净, 恶露增多]
  who: {sex: female, ages: [14, 55]}
  description: 产后的恶露本应逐渐变少、变淡，约四到六周干净；反而增多、变红或发臭，可能是感染或宫内有残留。
  urgency: urgent
  red_flags: [阴道大量出血, 发热, 剧烈腹痛, 晕厥]
  departments: [产科, 妇科]
  checks: [妇科超声, 血常规]
  care: 勤换卫生巾并留意量和气味，暂不同房、不盆浴，不要自己吃活血的药。
  seek_care: 增多、发臭或伴有发热、腹痛要当天就诊；一小时浸透一片卫生巾或头晕，马上去急诊。
