# The predicates of the CMeIE set that each of our relations takes in. The others are left out.

complication: [并发症]
check: [实验室检查, 影像学检查, 辅助检查, 组织学检查, 内窥镜检查, 筛查]
symptom: [临床表现, 侵及周围组织转移的症状]
drug: [药物治疗]
treatment: [手术治疗, 辅助治疗, 化疗, 放射治疗]
