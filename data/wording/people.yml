# A person, as a note for a doctor or in the patient's own record.
female: 女
male: 男
years: "{years:.0f}岁"
months: "{months:.0f}个月"
days: "{days}天"
pregnant: 怀孕
not_pregnant: 未怀孕
breastfeeding: 哺乳期
allergies: 对{names}过敏
conditions: 有{names}
medicines: 正在用{names}
