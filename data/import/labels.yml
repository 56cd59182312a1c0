# How package inserts are read. docs/import.md explains each rule.

# The keys of each relation's text. The short `interactions` often says "none found" when the full
# one lists some, so only full fields are read.
sections:
  indication: [full_indications]
  adverse_reaction: [full_adverse_reactions]
  contraindication: [black_box_warning, full_contraindications]
  interaction: [full_interactions]
# Of these, only the sentences about one of `groups` join the contraindications.
about_groups: [pregnancy_category, full_precautions]
# What a category says, where it names no group.
pregnancy_categories:
  '^X|(?:^|；)禁用': 孕妇禁用。
  '(?:^|；)慎用': 孕妇慎用。

# A pharmacy's marks around a name: ※(乙10%)…(塑).
marks: '[※▲]|未确|[(（\[][^()（）]*(?:\([^()]*\)[^()]*)?[)）\]]|^[\d.]+%'
# What the text may leave off when it names its own drug.
forms: '滴[眼耳鼻]液|眼膏|[乳软贴]膏|凝胶|鼻?[喷气粉]雾剂|栓|丸|散|合剂|溶液|滴剂|贴剂|洗剂|吸入用?|注射用浓'
# Named in most labels, whatever their drug.
solvents: [葡萄糖, 氯化钠, 灭菌注射用水, 肾上腺素, 多巴胺]
# A label is another drug's if it names that one this often, and this many times more than its own.
foreign: {mentions: 4, ratio: 3}

# A local form often carries the text of the tablet or injection. Its first use must fit its form.
local_uses:
  '滴眼|眼膏|眼用': '眼|角膜|结膜|瞳'
  '滴耳': '耳'
  '鼻喷|滴鼻': '鼻'
  '乳膏|软膏|凝胶$|洗剂|胶浆': '外用|局部|表面|皮|癣|疹|疮|斑|创|关节|筋'
  '(?<!口服)(?<!吸入)(?<!浓)溶液': '外用|局部|皮|创|口腔|消毒|冲洗'

# How a field that has not been cut off ends.
whole: '(?:[。.！；;)）者等]|[禁慎忌]用|忌服)$'
# What is not the field's own: the tail of the heading 禁忌症; the end of the section before, up to
# the field's heading; and a heading said again, which would otherwise end the field.
leftovers:
  full_contraindications: '^[症证]\s+'
  full_adverse_reactions: '(?s)^.*?[\s。]不良反应(?=\s)'
  full_interactions: '(?<=[\s。])药物相互作用(?=\s)'
# A field often runs on into the page's next section.
next_section: '(?:^|(?<=[\s。]))(?:注意事项|药物相互作用|用法与用量|用法用量|剂型与规格|给药说明|用药交代|输液调配|药理作用|不良反应|禁忌[症证]?|哪儿有|临床应用)(?=\s|[⑴（(]|1\.|$)'
# Unless it goes on to advise: 尚无儿童的资料，不推荐使用.
says_nothing: '^(?:尚不明确|尚无|未进行|暂[无未])(?!.*(?:[禁慎忌停]|不[宜应得推建]|避免))|如与其他药物同时使用可能会发生|^详见|^参见|^[参]?阅'

groups:
  孕妇: '孕妇|妊娠期?妇女|妊娠期|孕期'
  哺乳期妇女: '哺乳期?妇女|哺乳期|乳母'
  儿童: '儿童|小儿|婴幼儿|未成年人|青少年'
  老年人: '老年人|老年患者|老人'
mentions_group: '(?<![避不])孕(?![酮激])|妊娠|哺乳|乳母|儿童|小儿|婴|新生儿|岁以下|老年|老人'
under_age: '(\d{1,2})周?岁以下的?(?:儿童|小儿|婴幼儿|幼儿|患者|患儿|者|人群|未成年人|青少年)?'
verdicts:
  avoid: '禁用|忌用|忌服|禁服|禁止使用'
  caution: '慎用|慎服|不宜[使服应]?用'
joiners: '、|以及|及|和|与|或'
