# Short questions for the recogniser's made examples. Model-written.
# Each {type} takes a name of that type. The other words are labelled as no name at all,
# so write {crowd} rather than 孩子, and {treatment} rather than 手术.
questions:
  - "{disease}"
  - "那{disease}呢"
  - "换成{disease}呢"
  - "我问的是{disease}"
  - "说错了是{disease}不是{disease}"
  - "啥叫{disease}"
  - "{disease}是个什么毛病"
  - "给我讲讲{disease}"
  - "想了解一下{disease}"
  - "报告上写着{disease}"
  - "大夫怀疑是{disease}"
  - "我爸刚查出{disease}"
  - "我妈得{disease}好些年了"
  - "我有{disease}"
  - "得了{disease}该咋办"
  - "{disease}一般有啥表现"
  - "{disease}的早期症状都有哪些"
  - "{disease}是怎么得上的"
  - "为啥会得{disease}"
  - "{disease}的病因"
  - "{disease}拖久了会怎样"
  - "{disease}会引起{disease}吗"
  - "{disease}会不会变成{disease}"
  - "{disease}有没有并发症"
  - "怎样才能预防{disease}"
  - "{disease}要做哪些检查才能确诊"
  - "{disease}咋治"
  - "{disease}怎么治疗比较好"
  - "治{disease}有啥好办法"
  - "治疗{disease}大概花多少钱"
  - "{disease}用点什么药"
  - "{disease}吃啥药管用"
  - "{disease}多久才能好"
  - "{disease}能不能除根"
  - "{disease}严重不"
  - "{disease}还能活几年"
  - "{disease}医保给报吗"
  - "{disease}该挂哪个科"
  - "看{disease}去{department}对吗"
  - "哪些人容易得{disease}"
  - "{disease}常见吗"
  - "{disease}会传给家里人吗"
  - "{disease}遗传不遗传"
  - "{disease}有什么要忌口的"
  - "{disease}患者饮食上注意啥"
  - "{disease}病人在家怎么护理"
  - "{disease}还有别的叫法吗"
  - "{disease}跟{disease}有啥不一样"
  - "{disease}和{disease}是一回事吗"
  - "有{disease}又有{disease}"
  - "{disease}会{symptom}吗"
  - "{crowd}得了{disease}要紧吗"
  - "{crowd}{disease}怎么调理"
  - "{disease}影响{physiology}吗"
  - "{symptom}"
  - "{symptom}是咋回事"
  - "老是{symptom}"
  - "有点{symptom}还{symptom}"
  - "不{symptom}就是{symptom}"
  - "没有{symptom}也没有{symptom}"
  - "{symptom}{symptom}该看哪个科"
  - "一到换季就{symptom}"
  - "{symptom}得厉害怎么缓解"
  - "{crowd}{symptom}好几天了"
  - "{symptom}是不是{disease}"
  - "{body}这块儿不太对劲"
  - "{body}上长了个东西"
  - "{drug}"
  - "那{drug}呢"
  - "{drug}是管什么的"
  - "{drug}副作用大不大"
  - "{drug}哪些人不能用"
  - "{drug}是哪个厂出的"
  - "{drug}一次吃多少"
  - "{drug}能治{disease}吗"
  - "{drug}和{drug}可以一块儿吃吗"
  - "在吃{drug}还能加{drug}吗"
  - "{disease}能用{drug}吗"
  - "{crowd}可不可以吃{drug}"
  - "吃完{drug}以后{symptom}"
  - "医生给开了{drug}"
  - "{physiology}的时候能用{drug}不"
  - "{test}是查什么的"
  - "{test}的正常范围"
  - "{test}多少算正常"
  - "做{test}要空腹吗"
  - "{test}能查出{disease}吗"
  - "{disease}用不用查{test}"
  - "昨天开的{test}有必要做吗"
  - "报告里的{test}代表什么"
  - "给我加了一项{test}，做什么用"
  - "套餐里那个{test}能不做吗"
  - "预约的{test}要准备什么"
  - "我的{test}偏高"
  - "手头还有点{drug}能用吗"
  - "心里没底，{disease}要紧吗"
  - "{treatment}是怎么做的"
  - "{treatment}有什么风险"
  - "做完{treatment}要注意些啥"
  - "{disease}非得{treatment}吗"
  - "{department}都看些什么病"
  - "挂{department}还是{department}"
  - "{food}"
  - "那{food}呢"
  - "{food}可以吃吗"
  - "{food}能喝不"
  - "{food}对什么病有好处"
  - "哪些人不适合吃{food}"
  - "什么病要少碰{food}"
  - "{disease}能不能吃{food}"
  - "{disease}可以喝{food}吗"
  - "{disease}吃{food}好不好"
  - "{disease}的人{food}和{food}都能吃吗"
  - "有{disease}是不是得戒{food}"
  - "{food}吃多了会得{disease}吗"
  - "多吃{food}能预防{disease}吗"
  - "{food}对{disease}有影响没"
  - "吃了{drug}还能喝{food}吗"
  - "{drug}跟{food}冲突吗"
  - "{crowd}能吃{food}吗"
  - "吃了点{food}就开始{symptom}"
  - "{symptom}可以吃{food}不"
  - "平时爱吃{food}、{food}"
  - "那该挂哪个科"
  - "这个病要紧吗"
  - "要吃点什么药"
  - "平时吃什么比较好"
  - "有哪些并发症和后遗症"
  - "多谢你了"
  - "你都会些什么"
  - "帮我订张去南京的车票"
  - "讲个笑话听听"
  - "这部电影好看吗"
  - "手机充不进电怎么办"
  - "what can you do"

# Sometimes put before a question, between two, and after.
openings: ["请问", "请问一下，", "医生你好，", "你好 ", "大夫 ", "想问下", "麻烦问问", "那", "还有", "hi ", "😭", " "]
joints: ["，", "，", " ", " ", "？", "。", "  ", "，另外", "😢"]
endings: ["？", "？", "？", "。", "啊", "呀", "呢？", "？？", "，谢谢", " 急", " thx", "🙏", "😭😭", "~", " "]

# Put before a disease, these make another disease, whose name must be seen whole.
qualifiers: [
  急性, 慢性, 亚急性, 先天性, 遗传性, 家族性, 原发性, 继发性, 特发性, 获得性, 进行性, 复发性, 阵发性, 周期性, 暴发性,
  恶性, 良性, 假性, 难治性, 病毒性, 细菌性, 真菌性, 过敏性, 药物性, 中毒性, 外伤性, 缺血性, 出血性, 坏死性, 化脓性,
  弥漫性, 多发性, 免疫性, 代谢性, 放射性, 流行性, 结节性, 萎缩性, 非典型, 1型, 2型,
]

# Everyday names that the labelled set and the graphs are short of.
names:
  disease: [
    痛风, 哮喘, 甲亢, 甲减, 流感, 甲流, 乙流, 新冠, 中风, 脑梗, 心梗, 房颤, 冠心病, 慢阻肺, 高血脂, 低血压, 低血糖, 甲肝,
    丙肝, 脂肪肝, 痔疮, 脚气, 灰指甲, 水痘, 麻疹, 风疹, 手足口, 腰突, 类风湿, 抑郁症, 焦虑症, 失眠症, 厌食症, 老年痴呆,
    帕金森, 红眼病, 针眼, 中暑, 老慢支, 羊癫疯, 鸡眼, 疝气, 狂犬病, 破伤风, 艾滋,
  ]
  symptom: [
    拉肚子, 拉稀, 心慌, 胸闷, 气短, 喘不上气, 没力气, 没胃口, 睡不着, 反酸, 烧心, 打嗝, 胀气, 想吐, 干呕, 打喷嚏, 流鼻涕,
    流鼻血, 打呼噜, 耳鸣, 眼花, 怕冷, 发冷, 抽筋, 手抖, 尿频, 尿急, 便血, 口干, 口苦, 浮肿, 掉头发, 起疹子, 犯困,
  ]
  drug: [
    布洛芬, 对乙酰氨基酚, 扑热息痛, 阿司匹林, 华法林, 氯吡格雷, 二甲双胍, 格列美脲, 阿卡波糖, 硝苯地平, 氨氯地平, 缬沙坦,
    卡托普利, 美托洛尔, 硝酸甘油, 阿托伐他汀, 辛伐他汀, 奥美拉唑, 多潘立酮, 蒙脱石散, 氯雷他定, 西替利嗪, 甲硝唑, 青霉素,
    左氧氟沙星, 诺氟沙星, 红霉素, 奥司他韦, 阿昔洛韦, 秋水仙碱, 别嘌醇, 非布司他, 泼尼松, 地塞米松, 沙丁胺醇, 氨溴索,
    舍曲林, 地西泮, 卡马西平, 优甲乐, 芬必得, 泰诺, 美林, 吗丁啉, 开瑞坦, 拜新同, 立普妥, 连花清瘟, 板蓝根, 藿香正气水,
    降压药, 降糖药, 退烧药, 止痛药, 感冒药, 安眠药, 他汀, 叶酸, 钙片,
  ]
  test: [核磁, 磁共振, 肠镜, 肝功能, 肾功能, 血脂, 糖化血红蛋白, 肌酐, 甲功, 骨密度, 心脏彩超, 脑电图, 便常规]
  treatment: [透析, 血液透析, 搭桥, 支架手术, 靶向治疗, 拔罐, 艾灸, 推拿, 根管治疗, 剖腹产, 拔牙, 吸氧]

# Never trained on: `medbot evaluate ner` puts the reserved names in these. One slot each, by type.
reserved:
  - "邻居家有人确诊{disease}我该留意什么"
  - "{disease}到了后期是啥样子"
  - "听人提起{disease}，没弄明白"
  - "家里剩的{drug}过期了还能用不"
  - "{drug}要放冰箱里吗"
  - "晚饭想来点{food}行不行"
  - "{food}天天吃有坏处吗"
  - "单子上的{test}是干啥用的"
