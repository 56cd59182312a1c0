# The interview's numbers and triage rules. docs/safety.md explains the method.

most_questions: 10
most_options: 5
most_danger_questions: 2
most_symptom_questions: 3
# Someone who tells of their own symptoms and asks only these is interviewed, not just answered.
opened_by: [possible_disease, cause, treatment, care, cure_rate, description, complication, symptom]
# Symptoms that say too little alone, and what to rule out while the complaint is still unclear.
vague: [疼痛, 出血, 肿块, 过敏, 上火]
general_red_flags: [胸痛, 呼吸困难, 冷汗, 意识障碍, 高热]
# Asked of these patients whatever their complaint.
own_red_flags:
  - {pregnant: true, flags: [阴道出血, 阴道流液, 胎动减少, 剧烈头痛]}
  - {ages: [0, 1], flags: [拒奶, 精神萎靡, 发热]}
# Stop asking once the likeliest condition has this share, or no symptom tells this many bits.
settled_at: 0.85
least_gain: 0.02

frequency: {always: 0.95, usually: 0.75, often: 0.45, sometimes: 0.2, rarely: 0.05}
commonness: {very_common: 20, common: 6, uncommon: 1.5, rare: 0.3}
# The chance of a symptom that a condition doesn't list.
unlisted: 0.004
# The chance of one kind of a symptom (干咳), where a condition lists only the symptom (咳嗽).
unspecified_kind: 0.08
# Of the patients who have a symptom, those who say so when asked.
admitted: 0.75
# "Nothing in particular": a passing ache or itch competes with the named conditions.
passing: {weight: 60, mild_symptom: 0.03, onset: [hours, days]}
# What is left of a condition's prior outside its usual ages, in the other sex, and for each step
# between its usual onset and the patient's.
unusual_age: 0.2
unusual_sex: 0.3
unusual_onset: 0.25
onset_days: {hours: 1, days: 13, weeks: 59, months: .inf}

# An urgency is given once the conditions that need at least it reach this share.
urgency_at: {emergency: 0.3, urgent: 0.35, routine: 0.5}
# Conditions are shown from this share, with the phrase of the highest step that they reach.
likelihood_at: {likely: 0.5, possible: 0.15, unlikely: 0.04}

# With one of these, a woman of these ages is asked whether she is pregnant.
pregnancy_ages: [12, 55]
pregnancy_matters: [腹痛, 阴道出血, 月经推迟, 闭经, 恶心, 呕吐, 尿痛, 尿频, 发热, 头痛, 水肿, 下腹坠胀, 白带异常]

# Who goes to a department of their own, before the one for the condition.
own_departments:
  - {department: 新生儿科, ages: [0, 0.08]}
  - {department: 儿科, ages: [0.08, 14]}
  - {department: 产科, pregnant: true}
# An entry named with one of these (婴儿便秘) answers for a patient of those ages. The first that fits.
own_entries: {新生儿: [0, 0.1], 婴儿: [0, 1.01], 小儿: [0, 14]}
emergency_department: 急诊科
general_department: 全科

# Each rule raises the urgency of whoever fits all of it: a symptom from every list in `has`.
raise:
  - {to: emergency, ages: [0, 0.25], has: [[发热, 拒奶, 精神萎靡, 嗜睡]], why: 三个月以下的婴儿病情变化很快}
  - {to: emergency, ages: [0, 6], has: [[发热, 腹泻, 呕吐], [嗜睡, 精神萎靡]], why: 孩子生病时精神很差}
  - {to: emergency, pregnant: true, has: [[阴道出血, 孕期出血, 阴道流液, 胎动减少, 视物模糊]], why: 孕期出现这种情况可能危及母子}
  - {to: emergency, has: [[月经推迟], [下腹痛], [阴道出血]], why: 不能排除宫外孕}
  - {to: emergency, has: [[发热], [头痛], [颈项强直]], why: 不能排除脑膜炎}
  - {to: emergency, has: [[胸痛, 胸闷], [冷汗, 呼吸困难]], why: 不能排除心肺急症}
  - {to: emergency, has: [[黑便, 便血], [头晕, 冷汗, 面色苍白]], why: 出血量可能较大}
  - {to: emergency, has: [[腰痛, 腿部放射痛], [大便失禁, 尿不出, 会阴麻木]], why: 不能排除神经严重受压}
  - {to: urgent, pregnant: true, has: [[腹痛, 发热, 尿痛, 头痛, 频繁呕吐, 皮疹, 瘙痒]], why: 孕期的这些症状需要尽快检查}
  - {to: urgent, ages: [0, 0.25], why: 三个月以下的婴儿不舒服都应尽快就诊}
  - {to: urgent, ages: [0, 1], has: [[发热, 腹泻, 频繁呕吐]], why: 婴儿容易脱水或加重}
  - {to: urgent, ages: [65, 150], has: [[发热]], why: 老年人发热时病情可能比看起来重}
  - {to: urgent, has: [[发热], [腰痛], [尿痛, 尿频, 尿急]], why: 感染可能已经到了肾脏}
  - {to: urgent, has: [[发热], [皮肤红肿热痛, 关节红肿热痛]], why: 感染可能正在扩散}
  - {to: urgent, days: 4, has: [[高热]], why: 高热已经持续好几天}
  - {to: routine, days: 5, has: [[发热]], why: 发热已经持续好几天}
  - {to: routine, days: 21, why: 症状已经持续较久}
  - {to: routine, pregnant: true, why: 孕期不适最好由医生看一下}
  - {to: routine, ages: [75, 150], why: 高龄老人的症状常常不典型}
