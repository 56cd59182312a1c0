- name: 止痛药
  aliases: [止疼药, 止痛片, 止疼片, 镇痛药, 止痛药物, 镇痛药物]
  general: true
  description: 对乙酰氨基酚、布洛芬等几类药的统称，各自的禁忌不同，要看清药名；自行止痛不超过五天，原因不明的剧烈疼痛要先就医。
  adverse_reactions: 布洛芬一类可能伤胃、伤肾，对乙酰氨基酚过量会伤肝；出现黑便、气喘或皮疹水疱要停药就医。
  contraindications:
    - {who: 孕妇, level: caution, why: 孕期止痛一般选对乙酰氨基酚，不要自行用布洛芬等其他止痛药。}
    - {who: 哺乳期妇女, level: caution, why: 一般可短期用对乙酰氨基酚，含可待因、曲马多的不能用。}
    - {who: 儿童, under_age: 18, level: caution, why: 只按年龄和体重选对乙酰氨基酚或布洛芬，不要用成人的止痛药。}
    - {who: 老年人, level: caution, why: 布洛芬一类更容易引起胃出血和肾损伤。}
    - {who: 消化性溃疡, level: caution, why: 布洛芬、阿司匹林一类不能用，需要时多选对乙酰氨基酚。}
    - {who: 上消化道出血, level: avoid, why: 布洛芬、阿司匹林一类会加重出血，不要自行止痛，马上去急诊。}
    - {who: 胃病, level: caution, why: 布洛芬一类会伤胃，对乙酰氨基酚对胃刺激小。}
    - {who: 剧烈腹痛, level: avoid, why: 要马上去急诊查原因，自己吃药止痛会耽误诊治。}
    - {who: 支气管哮喘, level: caution, why: 阿司匹林、布洛芬一类可能诱发哮喘。}
    - {who: 肝病, level: caution, why: 多数止痛药经肝代谢，要由医生选药。}
    - {who: 肾病, level: caution, why: 布洛芬一类会伤肾，要由医生选药。}
    - {who: 心脏病, level: caution, why: 布洛芬一类可能加重心衰、增加血栓风险。}
    - {who: 高血压, level: caution, why: 布洛芬一类会升高血压，减弱降压药的效果。}
    - {who: 登革热, level: caution, why: 只能选对乙酰氨基酚，布洛芬和阿司匹林会增加出血。}
  interactions:
    - {other: 酒, level: avoid, why: 会增加胃出血、肝损伤或呼吸抑制的风险。}
    - {other: 复方感冒药, level: caution, why: 感冒药多已含止痛成分，同服容易过量。}
    - {other: 退烧药, level: caution, why: 两者常是同一种成分，同服容易过量。}
    - {other: 华法林, level: caution, why: 布洛芬一类会明显增加出血，要先问医生。}
    - {other: 利伐沙班, level: caution, why: 布洛芬一类会增加出血，要先问医生。}
    - {other: 氯吡格雷, level: caution, why: 布洛芬一类会增加胃出血，要先问医生。}
    - {other: 非甾体抗炎药, level: caution, why: 很多止痛药就属于这一类，重复服用容易胃出血。}
    - {other: 对乙酰氨基酚, level: caution, why: 不少复方止痛药已含这种成分，同服容易过量伤肝。}
    - {other: 碳酸锂, level: caution, why: 布洛芬一类会升高血锂。}
    - {other: 甲氨蝶呤, level: caution, why: 布洛芬一类会增加甲氨蝶呤的毒性。}

- name: 退烧药
  aliases: [退热药, 解热药, 解热镇痛药, 退烧的药, 退烧片]
  general: true
  description: 常用的是对乙酰氨基酚和布洛芬，用来减轻发热带来的不适，不治病因；一次只选一种，自行使用不超过三天。
  adverse_reactions: 对乙酰氨基酚过量会伤肝，布洛芬可能伤胃、伤肾；退烧时出汗多，要注意补水。
  contraindications:
    - {who: 孕妇, level: caution, why: 孕期退烧首选对乙酰氨基酚，不要用布洛芬，同时要就医查原因。}
    - {who: 哺乳期妇女, level: caution, why: 一般可短期用对乙酰氨基酚，不必停奶。}
    - {who: 儿童, under_age: 18, level: caution, why: 不满三个月的婴儿发热要马上就医；满三个月可用对乙酰氨基酚，满六个月也可用布洛芬，不用阿司匹林和安乃近。}
    - {who: 消化性溃疡, level: caution, why: 不能用布洛芬和阿司匹林，多选对乙酰氨基酚。}
    - {who: 支气管哮喘, level: caution, why: 阿司匹林、布洛芬可能诱发哮喘。}
    - {who: 肝病, level: caution, why: 对乙酰氨基酚可能伤肝，要由医生决定。}
    - {who: 肾病, level: caution, why: 布洛芬会伤肾，要由医生选药。}
    - {who: 水痘, level: caution, why: 选对乙酰氨基酚，不用布洛芬和阿司匹林。}
    - {who: 登革热, level: caution, why: 只能选对乙酰氨基酚，布洛芬和阿司匹林会增加出血。}
    - {who: 中暑, level: avoid, why: 对中暑的高热无效，还会伤肝肾，要立即物理降温。}
    - {who: 热射病, level: avoid, why: 退烧药无效，要立即物理降温并打急救电话。}
  interactions:
    - {other: 酒, level: avoid, why: 会增加肝损伤和胃出血的风险。}
    - {other: 复方感冒药, level: avoid, why: 感冒药多已含退烧成分，同服容易过量。}
    - {other: 对乙酰氨基酚, level: caution, why: 它本身就是退烧药，不要再加一种。}
    - {other: 非甾体抗炎药, level: caution, why: 布洛芬等本身就能退烧，不要再加一种。}
    - {other: 华法林, level: caution, why: 布洛芬会明显增加出血，一般选对乙酰氨基酚并告诉医生。}

- name: 避孕药
  aliases: [避孕片, 避孕药物]
  general: true
  description: 分为按周期规律服用的短效避孕药和事后补救的紧急避孕药，用法和禁忌都不同；它们都不能预防性病。
  adverse_reactions: 可有恶心、乳房胀和不规则出血；含雌激素的少见血栓，单侧腿肿、胸痛或剧烈头痛要去急诊。
  contraindications:
    - {who: 孕妇, level: avoid, why: 已经怀孕就不应再吃；不知情时吃过，一般不必因此终止妊娠。}
    - {who: 哺乳期妇女, level: caution, why: 含雌激素的短效避孕药不宜用，只含孕激素的可由医生选择。}
    - {who: 高血压, level: caution, why: 不能用含雌激素的短效避孕药，紧急避孕药一般可以用。}
    - {who: 深静脉血栓, level: caution, why: 绝不能用含雌激素的避孕药，其他办法要问医生。}
    - {who: 肺栓塞, level: caution, why: 绝不能用含雌激素的避孕药，其他办法要问医生。}
    - {who: 脑卒中, level: caution, why: 不能用含雌激素的避孕药，其他办法要问医生。}
    - {who: 冠心病, level: caution, why: 不能用含雌激素的避孕药，其他办法要问医生。}
    - {who: 偏头痛, level: caution, why: 有先兆的人不能用含雌激素的避孕药。}
    - {who: 乳腺癌, level: avoid, why: 激素可能刺激肿瘤生长，应改用非激素的办法。}
    - {who: 肝病, level: caution, why: 活动性肝炎、严重肝硬化或肝肿瘤时不能用短效避孕药。}
  interactions:
    - {other: 利福平, level: avoid, why: 会使避孕失败，要换避孕方法。}
    - {other: 卡马西平, level: avoid, why: 会使避孕失败，要换避孕方法。}
    - {other: 抗癫痫药, level: caution, why: 有些品种会降低避孕效果，要请医生核对。}
    - {other: 酒, level: caution, why: 酒不会使药失效，但呕吐或漏服会。}

- name: 止咳药
  aliases: [咳嗽药, 镇咳药, 止咳糖浆, 止咳水]
  general: true
  description: 成分差别很大，只能暂时减轻咳嗽，不治病因；感冒后的咳嗽多会自己好，痰多时不宜强行止咳。
  adverse_reactions: 可有困倦、头晕和便秘；含可待因、右美沙芬或罂粟壳的会成瘾，过量会抑制呼吸。
  contraindications:
    - {who: 儿童, under_age: 18, level: caution, why: 不能用含可待因的，6岁以下一般不推荐用止咳药。}
    - {who: 孕妇, level: caution, why: 不少成分孕期不宜，要由医生选药。}
    - {who: 哺乳期妇女, level: caution, why: 含可待因的不能用，其他的也先问医生。}
    - {who: 支气管哮喘, level: caution, why: 咳嗽可能是哮喘没控制好，不要只靠止咳。}
    - {who: 糖尿病, level: caution, why: 糖浆类含糖较多。}
  interactions:
    - {other: 酒, level: avoid, why: 会加重嗜睡和呼吸抑制。}
    - {other: 复方感冒药, level: caution, why: 成分常有重复，同服容易过量。}
    - {other: 安眠药, level: caution, why: 镇静作用可能叠加。}
    - {other: 抗抑郁药, level: caution, why: 含右美沙芬的不能与抗抑郁药同服。}

- name: 胃药
  aliases: [胃病药, 护胃药, 养胃药]
  includes: [抑酸药]
  general: true
  description: 抑制胃酸、中和胃酸、保护胃黏膜和促进胃动力等几类药的统称；自行吃一周不见好，或有黑便、消瘦、吞咽困难，要就医。
  adverse_reactions: 因种类而异，常见便秘、腹泻或头痛；长期自行服用可能掩盖溃疡和胃癌。
  contraindications:
    - {who: 孕妇, level: caution, why: 各品种的孕期安全性不同，要由医生选药。}
    - {who: 哺乳期妇女, level: caution, why: 要由医生挑选适合喂奶的品种。}
    - {who: 儿童, under_age: 18, level: caution, why: 孩子胃痛要先查原因，不要用成人的胃药。}
    - {who: 肾病, level: caution, why: 含铝、镁或铋的品种可能蓄积。}
    - {who: 心脏病, level: caution, why: 不能用多潘立酮；上腹痛也可能是心脏病发作。}
  interactions:
    - {other: 酒, level: caution, why: 酒会刺激胃黏膜，抵消治疗效果。}
    - {other: 抗生素, level: caution, why: 含铝、镁的胃药会妨碍部分抗生素吸收，要隔开两小时。}
    - {other: 氯吡格雷, level: caution, why: 奥美拉唑和艾司奥美拉唑会减弱它的作用。}

- name: 止泻药
  aliases: [拉肚子药, 腹泻药]
  general: true
  description: 蒙脱石散、洛哌丁胺等药的统称，只能减少排便；腹泻时最要紧的是补水补盐，伴高热或血便要就医。
  adverse_reactions: 主要是便秘和腹胀；洛哌丁胺过量会引起肠麻痹和心律失常。
  contraindications:
    - {who: 儿童, under_age: 12, level: caution, why: 孩子腹泻以口服补液盐为主，不要自行用洛哌丁胺。}
    - {who: 孕妇, level: caution, why: 先补液，用哪种药要问医生。}
    - {who: 细菌性痢疾, level: caution, why: 不能用洛哌丁胺等抑制肠蠕动的药。}
    - {who: 便血, level: caution, why: 腹泻带血要先就医，不要强行止泻。}
    - {who: 肠梗阻, level: avoid, why: 会加重梗阻。}

- name: 泻药
  aliases: [通便药, 缓泻药, 便秘药]
  general: true
  description: 帮助排便的几类药；乳果糖、聚乙二醇较温和，番泻叶、大黄等刺激性的只宜偶尔用，都不能用来减肥。
  adverse_reactions: 可有腹胀、腹痛和腹泻；滥用会脱水、低血钾。
  contraindications:
    - {who: 肠梗阻, level: avoid, why: 可能导致肠穿孔。}
    - {who: 剧烈腹痛, level: avoid, why: 原因不明的腹痛不能用泻药。}
    - {who: 急性阑尾炎, level: avoid, why: 可能促使阑尾穿孔。}
    - {who: 孕妇, level: caution, why: 多选乳果糖或聚乙二醇，不要用番泻叶、大黄和蓖麻油。}
    - {who: 哺乳期妇女, level: caution, why: 多选乳果糖或聚乙二醇。}
    - {who: 儿童, under_age: 18, level: caution, why: 要由医生选药，不要自行用刺激性泻药。}
    - {who: 肾病, level: caution, why: 含镁或磷的品种可能蓄积中毒。}

- name: 晕车药
  aliases: [晕船药, 防晕车药]
  general: true
  description: 茶苯海明、苯海拉明等预防晕车晕船的药，要在出发前用；司机不能用。
  adverse_reactions: 常见困倦、口干，也可有视物模糊和排尿困难。
  contraindications:
    - {who: 孕妇, level: caution, why: 最常见的茶苯海明在国内列为孕期禁用，不要自行买用。}
    - {who: 哺乳期妇女, level: caution, why: 可能使婴儿嗜睡、奶量减少。}
    - {who: 儿童, under_age: 2, level: avoid, why: 婴幼儿容易过度镇静或抽搐。}
    - {who: 儿童, under_age: 12, level: caution, why: 要按年龄选药，先问医生。}
    - {who: 老年人, level: caution, why: 容易糊涂和跌倒。}
    - {who: 青光眼, level: caution, why: 可能升高眼压，闭角型青光眼不能用。}
    - {who: 前列腺增生, level: caution, why: 可能导致排不出尿。}
  interactions:
    - {other: 酒, level: avoid, why: 会加重困倦和反应迟钝。}
    - {other: 安眠药, level: caution, why: 镇静作用会叠加。}
    - {other: 复方感冒药, level: caution, why: 多含同类成分，同服更困倦。}

- name: 驱虫药
  aliases: [打虫药]
  general: true
  description: 阿苯达唑等治疗肠道寄生虫的药，要按虫的种类选用；没有感染时不需要定期吃。
  adverse_reactions: 可有腹痛、恶心和头晕；服药后出现头痛、抽搐或行为异常要马上就医。
  contraindications:
    - {who: 孕妇, level: avoid, why: 常用的品种可能影响胎儿，确需治疗时由医生决定。}
    - {who: 哺乳期妇女, level: caution, why: 常用品种的说明书要求哺乳期不用，要先问医生。}
    - {who: 儿童, under_age: 2, level: avoid, why: 常用的品种禁用于2岁以下的孩子。}
    - {who: 肝病, level: caution, why: 可能加重肝损伤。}

- name: 破伤风针
  aliases: [破伤风预防针]
  general: true
  description: 可以指破伤风疫苗、免疫球蛋白或抗毒素，打哪种由医生按伤口和接种史决定；越早越好，超过一天也仍值得打。
  adverse_reactions: 可有注射处红肿和低热；其中抗毒素来自马血清，可能严重过敏，打完要留观半小时。
  contraindications:
    - {who: 孕妇, level: caution, why: 怀孕不妨碍预防破伤风，伤口需要时应由医生及时注射。}
    - {who: 哺乳期妇女, level: caution, why: 需要时可以打，一般不必停奶。}

- name: 减肥药
  aliases: [减肥产品, 减肥茶, 减肥胶囊, 瘦身药, 减重药]
  general: true
  description: 正规的减重药只有少数几种，要经医生评估，并配合饮食和运动；网购的减肥产品不少非法添加了西布曲明、泻药或利尿剂。
  adverse_reactions: 因药而异；来路不明的产品可引起心慌、失眠、腹泻、低血钾和肝损伤，出现不适要停用并带着包装就医。
  contraindications:
    - {who: 孕妇, level: avoid, why: 孕期不应减重，药物也可能伤害胎儿。}
    - {who: 哺乳期妇女, level: avoid, why: 成分可能进入乳汁。}
    - {who: 儿童, under_age: 18, level: avoid, why: 未成年人不应自行使用，误服了要带着包装就医。}
    - {who: 心脏病, level: caution, why: 非法添加的西布曲明会增加心肌梗死和中风的风险。}
