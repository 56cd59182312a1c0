# The rules that clean crawled data, as regular expressions. docs/import.md explains each.

# Links, buttons and placeholders of the page.
scraps: '\[详细\]|[(（]见?[图表]\s*\d[\d,，、～~-]*[)）]|>>|应该如何用药[？?]用什么药[？?]|(?:查看|了解)(?:更多|详[细情])|(?<![一-鿿])(?:目前)?(?:暂无|尚无|没有|无)相关(?:资料|内容描述|内容|信息)。?|^(?:暂无|无|不详|未知|null|none|nan|None|NULL|NaN)。?$'

names:
  cut_off: '\.\.|…'
  test_page: '(?:^|-)测试$'
  # What a name of each type looks like.
  shapes:
    disease: '(?=.*[一-鿿])(?!.*\d[天周年岁%])[\w()（）、，/·′'' －-]{2,30}'
    symptom: '(?=.*[一-鿿])(?!.*\d[天周年岁%])[\w()（）、/“”"－-]{2,20}'
    check: '(?=[尿血粪]|.{3}|[A-Z]{2})(?=.*[一-鿿]|[A-Z]{2})[\w()（）、/+.,%''＇“” －-]{2,30}'
    drug: '(?=.*[一-鿿]{2})[\w()（）/:,－-]{2,30}'
    food: '[一-鿿]{2,8}'
    department: '(?!其他)[一-鿿]{1,8}科'
    body_part: '(?!其他)[一-鿿]{1,6}'
    producer: '[\w()（）.,&/ -]{2,50}'
    alias: '(?=.*[一-鿿])[\w－-]{3,30}'
  # A symptom of up to three characters with none of these is a doctor's name or a page's label.
  signs: '[激痛疼痒肿胀热烧寒冷咳嗽喘痰呕吐泻泄便尿血汗疹斑疱疮癣疣痣疤瘢痕痂屑脓溃疡糜烂炎症病瘤癌疝痔瘘痉挛搐抽颤抖瘫痪麻痹晕眩昏厥迷睡眠梦乏疲倦瘦胖肥渴饿饥食饮胸腹腰背头颈肩臂肘腕手指腿膝足脚趾眼目视睑瞳耳聋鼻涕嚏鼾口唇舌齿咽喉嗓声哑肤皮毛骨肌筋脉心肺肝胆脾肾胃肠肛乳经孕胎精阴尸气吸虚弱萎缩硬僵畸裂损伤灼烫悸慌闷烦躁虑郁怒恐惧惊幻妄痴呆忘失障碍紊乱疸绀紫肉节块囊泡酸苦臭腻燥干湿滞瘀淤衄逆嗝噎咯呛泪涎盲畏厌恶休猝死秃脱跛步态感觉瘾癖狂哭啼闹唾痈疖疔疽癫痫痿瘙粗糙紧悲孤懒怕不无低多少减缺征化钙产笑腭颌脸痢积睾饱纳凉团暑痱酒纹带毒熟睫听搏嗜刺欠痘呻沮脑宫翻枕疑癍痧瘟颧溲脘脐髋膈嗳肋膜栓潴]|过敏|[叹窒]息|[杂鸣啰]音|磨牙|牙[龈松移]|[白凹凸反]甲|甲亢|三阳|结石|[白黄]发|发[黄红白]|黑蒙'
  # Listed before the department that a patient should really go to.
  umbrella_departments: [内科, 外科, 五官科, 妇产科, 皮肤性病科]

prose:
  # A line that only heads what follows.
  heading: '(?:发病)?(?:原因|机[制理])|病因学?|病理(?:生理|改变|变化)?|(?:日常|一般|专业|对症)?(?:预防|护理)(?:措施|方法)?|专业指导|健康教育|概述|简介'
  # A sentence that points at the page, or advertises.
  page: '(?:见|如)[下上]?[图表](?:\d|所示|[，。：；])|点击|https?:|www\.|寻医问药|39健康|温馨提示|在线咨询|咨询热线|小编|以上(?:就)?是|希望(?:对|能)(?:大家|您|你)'
  not_contagious: '[无非]传染|不(?:会|具有?|具备|存在|属于|是)?传染|没有传染|无传播'
  outlook_figure: '(?:治愈|生存|存活|死亡|病死)率[^。；]{0,20}(?:\d|分之|[一二三四五六七八九]成)|(?:生存期|(?:平均|中位)(?:生存|存活))[^。；，]{0,10}\d|\d[%％][^。；，]{0,15}(?:死亡|死于|存活|生存(?!环))|\d[^。；，]{0,2}[年月周天]内死'
  # Advice to take a drug: a word for giving, then a name in the starter graph or one like these.
  giving: '(?:服|注射|[肌静]注|静滴|予|[应使选可采加改外]用|首选|[涂搽])[^。；]{0,20}$'
  drug: '[霉菌环]素|西林|头孢|沙星|[硝康咪拉]唑|韦林|[洛他]韦|磺胺|[米尼的]松|匹林|洛[芬尔]|地平|普利|巴比妥|西泮|烟肼|利福平|胶囊|注射液|口服液|冲剂|[软乳]膏'
  # Here a drug is named as a risk, and not as advice.
  drug_as_risk: [cause, susceptible]
  # How a bare figure is put.
  figure: '[约<>]?[\d.%~～\s-]+个?[%天日周月年]'
  figures:
    cure_rate: 治愈率约{}
    prevalence: 患病比例约{}
    duration: 治疗周期约{}
  insurance:
    covered: {said: '是|医保(?:疾病)?', text: 该网站把它列为医保疾病。}
    not_covered: {said: '否|非医保(?:疾病)?', text: 该网站没有把它列为医保疾病。}

# A cure rate is withheld for a disease that fits any of these.
grave:
  name: '癌|瘤|恶性|白血病|霍奇金|骨髓增生|再生障碍|衰|尿毒|休克|梗[死塞]|卒中|中风|栓塞|[脑颅腔内大]出血|夹层|破裂|穿孔|猝死|骤停|窒息|昏迷|危象|重症|[暴爆]发|中毒|败血|脓毒|坏疽|脑膜?炎|脑病|肝硬化|艾滋|免疫缺陷|狂犬|破伤风|鼠疫|霍乱|炭疽|埃博拉|侧索硬化'
  facts:
    description: '恶性|癌|危及生命|威胁生命|致命|致死|死亡|病死|猝死|预后(?:极|很|较)?(?:差|不良)'
    department: '肿瘤|急诊'
  below_percent: 50

# A food listed for this share of the diseases, and at least this many, says nothing of any.
generic_food: {share: 0.05, diseases: 50}
# Insurance means nothing when this share of the diseases have one answer.
uniform_insurance: 0.95

# What confirms a crawled drug: a sentence of its indications that names the disease.
confirming:
  # 非小细胞肺癌 is not 小细胞肺癌, nor 类风湿性关节炎 风湿性关节炎.
  another_name: '(?:[非类副]|假性)$'
  name_ends: '\W|$|[等及和或与的时者]|患者|病人|引起|所致'
  denial: '无效|没有?[效用]|不[适宜能应可用得要治推包]|禁|除外|慎用'
  # Even then, not for a disease of a group that is warned against the drug.
  groups:
    儿童: '小儿|儿童|婴|幼儿|新生儿|早产儿'
    孕妇: '妊娠|孕|胎|子痫'
    哺乳期妇女: '哺乳|产褥|产后'
