- name: 外用糖皮质激素
  aliases: [激素药膏, 外用激素, 激素软膏, 激素类药膏, 激素乳膏]
  includes: [地奈德/力言卓, 丁酸氢化可的松/尤卓尔, 氢化可的松乳膏, 糠酸莫米松乳膏/艾洛松, 皮炎平/复方醋酸地塞米松乳膏, 地塞米松乳膏, 曲安奈德乳膏, 曲安奈德益康唑/派瑞松]
  description: 消炎止痒，是湿疹、皮炎的主要用药；强弱差别很大，脸上、皮肤褶皱处和孩子只宜短期用弱效的。
  adverse_reactions: 短期正确使用很安全；长期用会使皮肤变薄、出红血丝、长痘，也会掩盖感染。
  contraindications:
    - {who: 儿童, under_age: 12, level: caution, why: 孩子皮肤吸收多，要由医生选强度和疗程。}
    - {who: 孕妇, level: caution, why: 可以小面积短期用弱、中效的，先问医生。}
    - {who: 哺乳期妇女, level: caution, why: 不要大面积用，喂奶前要擦净乳房上的药。}
    - {who: 体癣, level: avoid, why: 单用激素会使真菌扩散，含抗真菌成分的复方也要听医生的。}
    - {who: 足癣, level: avoid, why: 单用激素会使真菌扩散，含抗真菌成分的复方也要听医生的。}
    - {who: 单纯疱疹, level: avoid, why: 会使病毒感染扩散。}
    - {who: 水痘, level: avoid, why: 会使感染加重。}
    - {who: 脓疱疮, level: avoid, why: 会使细菌感染加重。}
    - {who: 痤疮, level: avoid, why: 会使痘痘更多。}
    - {who: 玫瑰痤疮, level: avoid, why: 会加重潮红并形成依赖。}
    - {who: 皮肤溃疡, level: avoid, why: 会妨碍愈合。}

- name: 强效外用激素
  parents: [外用糖皮质激素]
  includes: [卤米松/澳能, 丙酸氯倍他索/氯倍他索, 氟轻松/肤轻松]
  description: 只短期、小面积用于肥厚顽固的皮损，一般不超过两周；不要涂在脸、腋下和外阴。
  adverse_reactions: 很容易使皮肤变薄、出现萎缩纹；大面积或封包使用会吸收到全身。
  contraindications:
    - {who: 儿童, under_age: 2, level: avoid, why: 婴幼儿吸收多，不要自行用，应请医生选弱效的。}

- name: 他克莫司软膏
  aliases: [普特彼, 外用他克莫司]
  description: 不含激素的抗炎药膏，用于特应性皮炎，也用于白癜风，适合脸和颈部；用药期间要防晒。
  adverse_reactions: 头几天常有灼热、刺痒，之后多会减轻；局部可能更容易长疱疹或毛囊炎。
  contraindications:
    - {who: 儿童, under_age: 2, level: avoid, why: 不用于2岁以下，较大的孩子也只用低浓度的。}
    - {who: 孕妇, level: caution, why: 孕期安全资料有限。}
    - {who: 哺乳期妇女, level: caution, why: 不要涂在乳房上，用前先问医生。}
    - {who: 单纯疱疹, level: avoid, why: 涂在感染处会使疱疹扩散。}
  interactions:
    - {other: 酒, level: caution, why: 饮酒后可能脸红、皮肤灼热。}

- name: 卡泊三醇
  aliases: [达力士, 钙泊三醇]
  description: 外用的维生素D衍生物，治疗斑块状银屑病；不要涂在脸上，用后要洗手。
  adverse_reactions: 可有局部刺激、发红和脱皮；大面积过量使用会使血钙升高。
  contraindications:
    - {who: 肾病, level: caution, why: 肾功能严重受损时容易高血钙。}
    - {who: 孕妇, level: caution, why: 孕期安全资料不足。}
    - {who: 哺乳期妇女, level: caution, why: 不要涂在乳房上。}
    - {who: 儿童, under_age: 18, level: caution, why: 要由医生限定面积和用量。}
  interactions:
    - {other: 水杨酸, level: caution, why: 同时涂在一处会使卡泊三醇失效。}

- name: 莫匹罗星
  aliases: [百多邦, 莫匹罗新]
  description: 外用抗菌药膏，用于脓疱疮、毛囊炎和小伤口感染；对真菌、病毒无效，不能用于眼内。
  adverse_reactions: 偶有局部灼热、刺痛和瘙痒；长期反复用会产生耐药。
  contraindications:
    - {who: 肾病, level: caution, why: 大面积创面会吸收药膏里的基质，肾功能差时要小心。}
    - {who: 孕妇, level: caution, why: 吸收很少，可在医生指导下小面积用。}
    - {who: 哺乳期妇女, level: caution, why: 涂在乳头上的药要在喂奶前洗净。}

- name: 夫西地酸
  aliases: [立思丁, 奥络, 夫西地酸钠, 褐霉素]
  description: 常做成抗菌乳膏，用于脓疱疮、毛囊炎等细菌性皮肤感染；一般连用不超过两周，要避开眼睛。
  adverse_reactions: 外用偶有刺激、发红或皮疹；长期用容易耐药。
  contraindications:
    - {who: 孕妇, level: caution, why: 外用吸收很少，可在医生指导下使用。}
    - {who: 哺乳期妇女, level: caution, why: 不要涂在乳房上。}

- name: 红霉素软膏
  aliases: [红霉素药膏, 红霉素乳膏]
  description: 外用抗菌药膏，用于脓疱疮、毛囊炎和小伤口感染；对湿疹、真菌和病毒无效，不能涂进眼睛，连用不超过一周。
  adverse_reactions: 偶有局部刺激、发红或过敏；反复使用容易耐药。
  cross_allergies: [大环内酯类, 红霉素眼膏]
  contraindications:
    - {who: 孕妇, level: caution, why: 吸收很少，一般可在医生指导下小面积短期用。}
    - {who: 哺乳期妇女, level: caution, why: 吸收很少，涂在乳头上的药要在喂奶前洗净。}

- name: 特比萘芬乳膏
  aliases: [特比萘芬软膏, 特比萘芬喷雾剂, 特比萘芬凝胶, 盐酸特比萘芬乳膏]
  description: 外用抗真菌药，治疗脚气、体癣和股癣，很少吸收到全身；不痒了也要用满疗程。
  adverse_reactions: 偶有局部灼热、发红和脱皮。
  cross_allergies: [特比萘芬]
  contraindications:
    - {who: 孕妇, level: caution, why: 吸收很少，但孕期用前要问医生。}
    - {who: 哺乳期妇女, level: caution, why: 不要涂在乳房上。}
    - {who: 儿童, under_age: 12, level: caution, why: 孩子用前要先问医生。}

- name: 阿昔洛韦乳膏
  aliases: [阿昔洛韦软膏, 阿昔洛韦凝胶]
  description: 外用于唇疱疹，刚开始刺痒时就涂效果较好；不能涂进眼睛，治带状疱疹不能只靠它。
  adverse_reactions: 可有短暂的刺痛、灼热和皮肤干燥。
  cross_allergies: [阿昔洛韦]
  contraindications:
    - {who: 孕妇, level: caution, why: 吸收很少，可在医生指导下使用。}
    - {who: 哺乳期妇女, level: caution, why: 不要涂在乳房上。}

- name: 外用消炎止痛药
  aliases: [外用非甾体抗炎药]
  includes: [双氯芬酸凝胶/双氯芬酸二乙胺/双氯芬酸二乙胺乳胶剂/扶他林软膏/扶他林乳胶剂, 氟比洛芬凝胶贴膏/氟比洛芬巴布膏, 洛索洛芬钠贴剂, 布洛芬乳膏, 酮洛芬凝胶]
  description: 涂或贴在痛处，缓解扭伤、肌肉痛和骨关节炎；吸收少，比口服的更少伤胃伤肾。
  adverse_reactions: 可有局部发红、瘙痒和皮疹；含酮洛芬的用后要避免日晒。
  cross_allergies: [非甾体抗炎药]
  contraindications:
    - {who: 孕妇, level: avoid, why: 仍有少量吸收，孕中晚期可能伤害胎儿。}
    - {who: 哺乳期妇女, level: caution, why: 不要大面积用或用在乳房上。}
    - {who: 儿童, under_age: 14, level: caution, why: 孩子用前要先问医生。}
    - {who: 皮肤破损, level: avoid, why: 不能用在破损的皮肤上。}
    - {who: 支气管哮喘, level: caution, why: 吃止痛药后喘过的人不能用。}
  interactions:
    - {other: 非甾体抗炎药, level: caution, why: 与口服的同类药合用会增加不良反应。}

- name: 阿达帕林
  aliases: [达芙文]
  description: 外用的维A酸类药，治疗粉刺和轻中度痤疮；晚上薄涂，白天防晒，一两个月才明显见效。
  adverse_reactions: 头几周常有干燥、脱皮、发红和刺痛，配合保湿可减轻。
  contraindications:
    - {who: 孕妇, level: avoid, why: 维A酸类药有致畸风险，备孕和孕期都不用。}
    - {who: 哺乳期妇女, level: caution, why: 不要涂在胸部，用前先问医生。}
    - {who: 儿童, under_age: 12, level: caution, why: 12岁以下的安全性还不明确。}
    - {who: 湿疹, level: avoid, why: 涂在湿疹处会加重刺激。}
    - {who: 晒伤, level: avoid, why: 要等皮肤恢复后再用。}
  interactions:
    - {other: 水杨酸, level: caution, why: 同用会加重脱皮和刺激。}
    - {other: 硫软膏, level: caution, why: 同用会加重干燥和刺激。}

- name: 维A酸乳膏
  aliases: [维A酸软膏, 维甲酸乳膏, 迪维霜, 维A酸, 维甲酸]
  description: 外用治疗粉刺和皮肤角化；晚上薄涂，避开眼周和口角，白天防晒。口服的维A酸是另一种高风险的处方药。
  adverse_reactions: 头几周常有发红、脱皮、灼痛，皮肤也更怕晒；反应重时要暂停。
  contraindications:
    - {who: 孕妇, level: avoid, why: 维A酸类药有致畸风险，备孕和孕期都不用。}
    - {who: 哺乳期妇女, level: avoid, why: 说明书要求用药期间暂停喂奶。}
    - {who: 儿童, under_age: 12, level: caution, why: 12岁以下的安全性还不明确。}
    - {who: 湿疹, level: avoid, why: 涂在湿疹处会加重刺激。}
    - {who: 晒伤, level: avoid, why: 要等皮肤恢复后再用。}
    - {who: 皮肤破损, level: avoid, why: 涂在破损处刺激很强。}
  interactions:
    - {other: 过氧苯甲酰, level: caution, why: 同时涂会使维A酸失效并加重刺激，要早晚分开。}
    - {other: 水杨酸, level: caution, why: 同用会加重脱皮和刺激。}
    - {other: 异维A酸, level: caution, why: 会加重皮肤干燥和刺激。}

- name: 过氧苯甲酰
  aliases: [班赛, 过氧化苯甲酰]
  description: 外用杀灭痤疮丙酸杆菌，治疗红肿的痘痘，不易耐药；先小范围试用，它会使衣物和毛发褪色。
  adverse_reactions: 常见干燥、脱皮和灼热；明显红肿或起疱要停用。
  contraindications:
    - {who: 孕妇, level: caution, why: 吸收很少，可在医生指导下小面积用。}
    - {who: 哺乳期妇女, level: caution, why: 不要让婴儿接触涂药的皮肤。}
    - {who: 儿童, under_age: 12, level: caution, why: 孩子用前要先问医生。}
    - {who: 皮肤破损, level: avoid, why: 涂在破损处刺激很强。}
  interactions:
    - {other: 异维A酸, level: caution, why: 会加重皮肤干燥和刺激。}

- name: 异维A酸
  aliases: [泰尔丝, 异维甲酸, 13-顺维甲酸]
  description: 口服治疗重度痤疮的处方药；致畸性极强，女性从用药前一个月到停药后三个月都要严格避孕，期间也不能献血。
  adverse_reactions: 几乎都会唇干、皮肤干和眼干，可使血脂、转氨酶升高；情绪低落或剧烈头痛要停药就医。
  contraindications:
    - {who: 孕妇, level: avoid, why: 即使少量也可能导致胎儿严重畸形，发现怀孕要立即停药并就医。}
    - {who: 哺乳期妇女, level: avoid, why: 可能进入乳汁，伤害婴儿。}
    - {who: 儿童, under_age: 12, level: avoid, why: 可能影响骨骼生长。}
    - {who: 肝病, level: avoid, why: 肝功能不全时会加重肝损伤。}
    - {who: 高脂血症, level: avoid, why: 会使甘油三酯更高，可能诱发胰腺炎。}
    - {who: 肾病, level: caution, why: 肾功能不全时一般不用。}
    - {who: 抑郁症, level: caution, why: 可能加重抑郁。}
    - {who: 干眼症, level: caution, why: 会加重眼干。}
  interactions:
    - {other: 酒, level: avoid, why: 会加重肝损伤和血脂升高。}
    - {other: 甲氨蝶呤, level: caution, why: 肝毒性会叠加。}

- name: 水杨酸
  aliases: [柳酸]
  description: 外用软化角质，低浓度用于粉刺和脱屑，高浓度用于鸡眼和寻常疣；要避开周围的正常皮肤。
  adverse_reactions: 可有刺痛、脱皮，高浓度会灼伤皮肤；大面积使用可能吸收中毒，出现耳鸣、头晕。
  cross_allergies: [阿司匹林]
  contraindications:
    - {who: 糖尿病, level: caution, why: 脚上不要自行用鸡眼膏，可能形成难愈合的溃疡。}
    - {who: 糖尿病足, level: avoid, why: 可能造成溃疡和感染。}
    - {who: 皮肤破损, level: avoid, why: 会灼伤创面并增加吸收。}
    - {who: 儿童, under_age: 2, level: avoid, why: 婴幼儿容易吸收中毒。}
    - {who: 孕妇, level: caution, why: 不要大面积或高浓度使用。}
    - {who: 哺乳期妇女, level: caution, why: 不要涂在乳房上。}

- name: 鸡眼膏
  aliases: [鸡眼贴, 水杨酸苯酚贴膏]
  parents: [水杨酸]
  description: 含高浓度水杨酸，用来软化鸡眼；只贴在鸡眼上，不能用于痣和面部。
  adverse_reactions: 会腐蚀周围的正常皮肤；红肿、疼痛或破溃时要停用。
  contraindications:
    - {who: 糖尿病, level: avoid, why: 可能造成难以愈合的足部溃疡。}
    - {who: 孕妇, level: avoid, why: 含高浓度水杨酸和苯酚，不要自行使用。}

- name: 咪喹莫特
  aliases: [艾达乐, 明欣利迪]
  description: 激发局部免疫的乳膏，用于外生殖器和肛周的尖锐湿疣；不能涂进阴道或尿道，也会损坏避孕套。
  adverse_reactions: 常见局部红肿、糜烂和灼痛，偶有类似感冒的不适；反应重时要洗掉并暂停。
  contraindications:
    - {who: 孕妇, level: avoid, why: 孕期安全资料不足，一般改用冷冻等方法。}
    - {who: 哺乳期妇女, level: caution, why: 缺少对婴儿安全的资料。}
    - {who: 儿童, under_age: 12, level: caution, why: 12岁以下的安全性还不明确。}
    - {who: 皮肤破损, level: avoid, why: 要等创面愈合后再用。}

- name: 米诺地尔
  aliases: [蔓迪, 达霏欣, 落健, 敏乐啶]
  description: 涂在头皮上促进生发，用于雄激素性脱发和斑秃；要连用三到六个月才见效，停用后会再脱。
  adverse_reactions: 开始一两个月脱发可能暂时增多，也可有头皮痒和脸上汗毛变多；心慌、水肿要停用就医。
  contraindications:
    - {who: 孕妇, level: avoid, why: 可能影响胎儿。}
    - {who: 哺乳期妇女, level: avoid, why: 会进入乳汁。}
    - {who: 儿童, under_age: 18, level: caution, why: 未成年人不要自行使用，误服有危险。}
    - {who: 心脏病, level: caution, why: 吸收后可能引起心跳加快和水肿。}
    - {who: 低血压, level: caution, why: 可能使血压更低。}
  interactions:
    - {other: 降压药, level: caution, why: 少量吸收后可能加重头晕。}

- name: 硫软膏
  aliases: [硫磺软膏, 硫黄软膏, 硫磺膏]
  description: 外用杀灭疥虫，也用于痤疮和脂溢性皮炎；治疥疮要涂遍颈部以下，同住的人一起治。
  adverse_reactions: 有臭味，可引起皮肤干燥、发红和刺激；不要接触眼睛。
  contraindications:
    - {who: 儿童, under_age: 12, level: caution, why: 孩子要用低浓度的，先问医生。}
    - {who: 孕妇, level: caution, why: 孕期治疥疮可以选它，但要在医生指导下用。}
    - {who: 哺乳期妇女, level: caution, why: 喂奶前要洗净乳房上的药。}

- name: 炉甘石洗剂
  aliases: [炉甘石, 卢甘石洗剂]
  description: 摇匀后涂抹，能收敛止痒，用于痱子、荨麻疹和虫咬；孕妇和孩子也可以用，要避开眼睛和黏膜。
  adverse_reactions: 可使皮肤干燥，偶有轻微刺激。
  contraindications:
    - {who: 皮肤渗液, level: avoid, why: 药粉会与渗液结成厚痂，容易感染。}
    - {who: 皮肤破损, level: avoid, why: 不能涂在破溃的地方。}

- name: 氧化锌软膏
  aliases: [氧化锌, 锌氧膏]
  includes: [氧化锌油, 护臀膏/护臀霜]
  description: 在皮肤上形成保护层，用于尿布疹、轻度湿疹和皮肤浸渍；婴儿和孕妇都可以用。
  adverse_reactions: 很少有不适，偶见局部过敏；皮肤化脓时不要只靠它。

- name: 尿素软膏
  aliases: [尿素乳膏, 尿素霜]
  includes: [尿素维E乳膏/维E尿素霜]
  description: 保湿并软化角质，用于皮肤干燥、手足皲裂和鱼鳞病，洗澡后涂效果更好。
  adverse_reactions: 涂在裂口或发炎处可有短暂刺痛。
  contraindications:
    - {who: 皮肤渗液, level: avoid, why: 会刺激正在糜烂渗液的皮肤。}
    - {who: 儿童, under_age: 2, level: caution, why: 婴幼儿皮肤容易受刺激，多选普通润肤霜。}

- name: 碘伏
  aliases: [聚维酮碘, 碘附, 碘伏消毒液, 典伏]
  description: 刺激性小的消毒剂，用于皮肤和小伤口；只能外用，不要和红药水同涂，对碘过敏的人不能用。
  adverse_reactions: 偶有刺激或过敏；大面积长期使用可能影响甲状腺。
  contraindications:
    - {who: 甲状腺功能亢进症, level: caution, why: 碘会被吸收，不要大面积或反复用。}
    - {who: 孕妇, level: caution, why: 小伤口偶尔用可以，不要大面积或长期用。}
    - {who: 哺乳期妇女, level: caution, why: 不要涂在乳头上，也不要长期大面积用。}
    - {who: 儿童, under_age: 0.08, level: caution, why: 新生儿容易吸收碘，只按医嘱小范围使用。}

- name: 磺胺嘧啶银
  aliases: [烧伤宁, 磺胺嘧啶银盐]
  description: 外用抗菌药，用于防治二度、三度烧烫伤创面的感染；有蚕豆病的人不宜用。
  adverse_reactions: 可有局部刺激、皮疹和创面发灰；大面积使用可能使白细胞减少。
  cross_allergies: [磺胺类]
  contraindications:
    - {who: 蚕豆病, level: avoid, why: 可能诱发溶血。}
    - {who: 孕妇, level: avoid, why: 吸收后可能引起新生儿严重黄疸。}
    - {who: 哺乳期妇女, level: avoid, why: 吸收后可能使婴儿黄疸或溶血。}
    - {who: 儿童, under_age: 0.17, level: avoid, why: 不满两个月的婴儿可能发生胆红素脑损伤。}
    - {who: 肝病, level: caution, why: 大面积使用时可能蓄积。}
    - {who: 肾病, level: caution, why: 大面积使用时可能蓄积。}

- name: 氯己定含漱液
  aliases: [氯己定, 洗必泰, 氯己定漱口水, 洗必泰漱口水]
  description: 抑制口腔细菌，短期用于牙龈炎、冠周炎和口腔溃疡；漱后吐掉，不能代替刷牙和洗牙。
  adverse_reactions: 用久了牙齿和舌头会着色，味觉暂时改变；极少数人会严重过敏。
  contraindications:
    - {who: 儿童, under_age: 6, level: avoid, why: 幼儿不会含漱，容易吞下。}
    - {who: 孕妇, level: caution, why: 复方产品常含甲硝唑，用前先问医生。}
    - {who: 哺乳期妇女, level: caution, why: 复方产品常含甲硝唑，用前先问医生。}

- name: 复方氯己定含漱液
  aliases: [口泰]
  parents: [氯己定含漱液]
  description: 含氯己定和甲硝唑的漱口液，短期用于牙龈炎和冠周炎；漱后吐掉。
  adverse_reactions: 可有味觉改变和口腔刺激，用久了牙齿会着色。
  cross_allergies: [甲硝唑]

- name: 制霉菌素
  aliases: [制霉素, 制真菌素]
  description: 在局部杀灭念珠菌，几乎不被吸收，用于鹅口疮和霉菌性阴道炎。
  adverse_reactions: 口服可有恶心、腹泻，局部使用偶有刺激。
  contraindications:
    - {who: 孕妇, level: caution, why: 几乎不吸收，可在医生指导下局部使用。}
    - {who: 儿童, under_age: 5, level: caution, why: 婴幼儿一般只涂口腔，配制方法要听医生的。}

- name: 人工泪液
  aliases: [人工眼泪, 人工泪眼]
  includes: [玻璃酸钠滴眼液/海露/爱丽, 聚乙烯醇滴眼液, 羧甲基纤维素钠滴眼液/潇莱威, 聚乙二醇滴眼液/思然, 卡波姆眼用凝胶]
  general: true
  description: 润滑眼睛，缓解干涩和异物感；需要经常滴的人最好选不含防腐剂的。
  adverse_reactions: 可有短暂的视物模糊或轻微刺激；眼痛、视力下降时要就医。
  interactions:
    - {other: 抗菌滴眼液, level: caution, why: 接连滴会把药冲掉，要隔开五到十分钟。}
    - {other: 降眼压滴眼液, level: caution, why: 接连滴会把药冲掉，要隔开五到十分钟。}

- name: 抗菌滴眼液
  aliases: [抗生素滴眼液, 抗生素眼药水, 消炎眼药水, 抗菌眼药水]
  includes: [金霉素眼膏]
  general: true
  description: 用于细菌性结膜炎、角膜炎和睑腺炎，对病毒和过敏无效；用药期间不要戴隐形眼镜。
  adverse_reactions: 可有短暂刺痛、眼痒或眼睑红肿；两三天不见好，或眼痛、视力下降，要尽快看眼科。
  cross_allergies: [喹诺酮类, 氨基糖苷类, 大环内酯类, 四环素类]
  contraindications:
    - {who: 孕妇, level: caution, why: 要由医生选择品种，滴后按住内眼角可减少吸收。}
    - {who: 哺乳期妇女, level: caution, why: 吸收很少，品种要由医生选择。}
    - {who: 儿童, under_age: 1, level: caution, why: 婴儿眼屎多要先看医生。}

- name: 喹诺酮类滴眼液
  parents: [抗菌滴眼液]
  includes: [左氧氟沙星滴眼液/左氧氟沙星眼药水, 氧氟沙星滴眼液/氧氟沙星眼膏/泰利必妥, 莫西沙星滴眼液]
  description: 用于细菌性结膜炎和角膜炎；吸收很少，孩子也可以在医生指导下用。
  adverse_reactions: 可有短暂刺痛和口苦；眼睑红肿、起疹时要停用。

- name: 妥布霉素滴眼液
  aliases: [托百士, 妥布霉素眼药水]
  parents: [抗菌滴眼液]
  includes: [妥布霉素眼膏]
  description: 用于细菌性结膜炎和睑腺炎；名字里带“地塞米松”的是含激素的另一种药，不能自行用。
  adverse_reactions: 可有眼痒、眼红和眼睑肿胀。

- name: 红霉素眼膏
  aliases: [红霉素眼药膏]
  description: 用于细菌性结膜炎、睑缘炎和睑腺炎，婴儿也可按医嘱用；不能用涂皮肤的红霉素软膏代替。
  adverse_reactions: 涂后会短暂看不清，偶有刺激或过敏；两三天不见好，或眼痛、视力下降，要看眼科。
  cross_allergies: [大环内酯类, 红霉素软膏]
  contraindications:
    - {who: 孕妇, level: caution, why: 吸收很少，一般可在医生指导下使用。}
    - {who: 哺乳期妇女, level: caution, why: 吸收很少，一般不影响喂奶。}

- name: 抗过敏滴眼液
  aliases: [抗过敏眼药水, 抗组胺滴眼液]
  includes: [奥洛他定滴眼液/帕坦洛, 依美斯汀滴眼液/埃美丁, 氮䓬斯汀滴眼液/氮卓斯汀滴眼液, 色甘酸钠滴眼液, 酮替芬滴眼液]
  general: true
  description: 缓解过敏性结膜炎的眼痒、眼红和流泪；滴前要取下隐形眼镜。
  adverse_reactions: 可有短暂刺痛、眼干、口苦或头痛。
  contraindications:
    - {who: 儿童, under_age: 4, level: caution, why: 各品种适用的年龄不同，要由医生选择。}
    - {who: 孕妇, level: caution, why: 吸收很少，但孕期用前要问医生。}
    - {who: 哺乳期妇女, level: caution, why: 安全资料有限，用前先问医生。}

- name: 降眼压滴眼液
  aliases: [降眼压眼药水, 青光眼眼药水, 降眼压药, 青光眼滴眼液]
  includes: [拉坦前列素/适利达, 曲伏前列素/苏为坦, 贝美前列素/卢美根]
  general: true
  description: 降低眼压、延缓青光眼对视神经的损害，通常要长期按时滴；滴后按住内眼角一会儿。
  adverse_reactions: 可有眼红、刺痛、睫毛变长和眼周变黑；含噻吗洛尔等成分的还可能引起心跳变慢和气喘。
  contraindications:
    - {who: 支气管哮喘, level: caution, why: 含噻吗洛尔、卡替洛尔的品种不能用，会诱发哮喘。}
    - {who: 慢性阻塞性肺疾病, level: caution, why: 含噻吗洛尔的品种会加重喘憋。}
    - {who: 心动过缓, level: caution, why: 含噻吗洛尔、卡替洛尔的品种不能用。}
    - {who: 肾病, level: caution, why: 肾功能严重受损时不能用布林佐胺。}
    - {who: 儿童, under_age: 18, level: caution, why: 要由眼科医生选药，溴莫尼定禁用于婴幼儿。}
    - {who: 孕妇, level: caution, why: 要由眼科医生重新选药，不要自行停。}
    - {who: 哺乳期妇女, level: caution, why: 部分品种会影响婴儿。}
  interactions:
    - {other: β受体阻滞剂, level: caution, why: 与含噻吗洛尔的品种合用可能使心跳过慢。}

- name: 噻吗洛尔滴眼液
  aliases: [噻吗洛尔, 噻吗心安, 马来酸噻吗洛尔]
  parents: [降眼压滴眼液]
  description: 减少房水生成来降低眼压；滴眼也会吸收到全身，滴后要按住内眼角。
  adverse_reactions: 可使心跳变慢、诱发气喘；喘憋或晕厥要马上就医。
  cross_allergies: [β受体阻滞剂]
  contraindications:
    - {who: 支气管哮喘, level: avoid, why: 可能诱发致命的哮喘发作。}
    - {who: 慢性阻塞性肺疾病, level: avoid, why: 会加重喘憋。}
    - {who: 心动过缓, level: avoid, why: 会使心跳更慢。}
    - {who: 心力衰竭, level: avoid, why: 心衰未控制时不能用。}

- name: 布林佐胺
  aliases: [派立明, 布林佐胺滴眼液]
  parents: [降眼压滴眼液]
  description: 用于开角型青光眼和高眼压的滴眼液，用前要摇匀。
  adverse_reactions: 常见短暂的视物模糊和口苦。
  cross_allergies: [磺胺类]
  contraindications:
    - {who: 尿毒症, level: avoid, why: 肾功能严重受损时会蓄积。}
