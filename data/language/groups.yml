# Which of the graph's groups a person is in, and how a reply gives that as a reason.
# `foods` harm anyone in the group, or in those `ages` of it. Model-written.
- name: 孕妇
  when: pregnant
  reason: 正在怀孕
  foods: [{name: 酒, why: 怀孕期间不要喝酒，酒精会影响胎儿发育，没有已知的安全量}]
- name: 哺乳期妇女
  when: breastfeeding
  reason: 正在哺乳
  foods: [{name: 酒, why: 酒精会进入乳汁，哺乳期最好不喝酒}]
- name: 儿童
  ages: [0, 18]
  reason: 患者是孩子
  foods:
    - {name: 酒, why: 未成年人不要喝酒}
    - {name: 蜂蜜, ages: [0, 1.01], why: 不满一岁的婴儿不能吃蜂蜜，可能引起肉毒中毒}
- {name: 老年人, ages: [65, 150], reason: 患者年纪较大}
