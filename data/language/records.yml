# How records and guidelines are worded, for `medbot extract`. Each value is a regular expression,
# matched against simplified, half-width, lower-case text. Spaces and line breaks in it don't count.

# Masked before anything is read or stored: numbers, e-mail, and details that are announced as such.
# Where there is a (group), only that is masked. This and `names` meet lines of any length, so give
# every run of spaces a {limit}.
private: >-
  (?x) (?:\+?86[\s-]?)? \(?\d (?:[\s)\-—]{0,2}\d){9,} x?
  | \d{7,}x?
  | 1\d\d\.\d{4}\.\d{4}
  | \d{3,6}\*{3,}\d{2,4}x?
  | [a-z0-9._+-]{1,64}@[a-z0-9-]{1,64}(?:\.[a-z]{2,12}){1,3}(?![a-z])
  | (?:陈述者|家属|医师|医生|护士|记录[者人]|签[名字]) \s{0,9}:\s{0,9} ([一-鿿·]{2,4})
  | 患[者儿]\s?:?\s?([一-鿿]{2,4})(?=[,\s(]{1,9}[男女])
  | 微信号?\s?:\s?([a-z][a-z0-9_-]{5,27})
  | (?:号码?|(?<![a-z])id) [\s:|*】]{0,20} ([a-z]{0,4}\d[\d-]{4,20})(?![\d-]|[\s)]{1,2}\d)
  | (?:出生(?:日期|年月日?|于)?|生日) [\s:|*】]{0,20} (\d{4}[-/.年]\d\d?(?:[-/.月]\d\d?)?)
  | (?:(?:住\s{0,4}址|地\s{0,4}址|工作单位|出生地)[\s*]{0,9}[:|】]|现住(?![院址])|家住|[现居]住于) \s{0,9}
  ( [^,。;|\s]{1,60} (?:\s[^,。;:|\s]{0,20}[市区县镇乡村路街道号栋楼室元](?![^,。;|\s]{0,4}:)){0,6} )

# The (group) is a person's name. It is masked here, and wherever the document uses it afterwards.
# Without 姓名 or the like, it must begin with a common surname and stand before a sex or an age.
names: >-
  (?x) (?:姓\s{0,4}名|联系人|监护人) [\s:|*】]{1,20} (?![\s:|*】]|性别|年龄|姓名|电话|关系)
  ( [一-鿿]{1,8}(?:·[一-鿿]{1,8}){1,2} | [一-鿿]\s{1,2}[一-鿿](?![一-鿿])
  | [一-鿿]{2,4}?(?=性别|年龄|[男女]性?[,\s\d]|[^一-鿿]|$) | [一-鿿]{2,4} | [a-z]{2,20}(?:\s[a-z]{2,20}){0,2} )
  | (?:患[者儿][:,\s]{0,3}|(?<![一-鿿]))
  ( [王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许邓韩冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵万覃武钱戴严莫孔向汤]
  [一-鿿]{1,2} ) (?=[,\s(]{1,9}(?:[男女]性?[,\s)\d]|\d{1,3}岁[,\s)]))

# At the start of a line, these begin another patient's record, with a topic of its own.
new_record: >-
  (?x) [\W\d]* (?: (?:患者)?姓\s*名 | 病例\s*[\d一二三四五六七八九十] | 主\s*诉
  | (?:[入出住]\s?院|[门急]\s?诊)\s?(?:记\s?录|小\s?结|病\s?历)\W*$
  | 患[者儿] (?:[*,:\s]*[男女] | [*,\s]*\d+岁 | 因 | 患 | 以 | 确诊) )

# These end a topic, even if they name no new one.
chapter: (?x) [\#\s]* 第[\d一二三四五六七八九十百]+[章节篇] | \#{1,2}\s

# A whole line like this makes the disease in it the topic. Lesser headings list its complications.
heading: >-
  (?x) (?: \#{1,2}\s | [\#\s]*第[\d一二三四五六七八九十百]+[章节篇] | [一二三四五六七八九十]+、 ) [^,。;:]{2,40}
  | [^,。;:\#(*\d-] [^,。;:]{1,30} (?:指南|共识|规范|路径|须知) \W* (?:\(.{0,12}\))?

# A whole line like this keeps the topic, and says what the list items below it are.
section: >-
  (?x) [\W\d一二三四五六七八九十]* (?:第.{1,3}节\s*)? ( (?:临床|辅助|实验室|影像学|非?药物|手术|一般|常[见用]|主要|鉴别|[入出]院|初步)?
  (?:表现|症状|体征|检查|诊断|治疗|并发症|用药|药物|医嘱|病因|危险因素|概述|定义|预后|预防|随访|护理|禁忌证?|不良反应)
  | (?:临床|检查|诊断|治疗|用药|预防)(?:特点|标准|要点|原则|目标|方案|方法|措施) | 流行病学 | 发病机制 ) \W*
list_item: (?x) [-*•·|①-⑳] | \(?\d{1,2}[.、)]

# The disease after one of these becomes the topic.
diagnosis: (?x) (?<!鉴别)诊断\s?[:为】] | 确诊为? | 患[者儿]患有?

# What follows, on the same line, is not about the topic.
history: >-
  (?x) 既往 | 个人史 | 家族史 | 过敏史 | 婚育史 | 月经史 | 鉴别诊断 | ^(?:病因|危险因素|禁忌证?|不良反应):

# A name inside one of these is not the patient's.
of_relatives: (?x) (?:其父|其母|父亲|母亲|父母|兄弟|姐妹|祖父|祖母|家族中|家族史)(?!代)[^,。;]{0,8}?(?:患|有|因|死于)[^。;]*

# For each relation: words that, in the object's clause, say that it is not used.
cancels:
  symptom: (?x) 未[闻触扪]及 | 如[有果] | 若出现 | 不良反应 | 副作用
  complication: (?x) 未并发 | 未合并
  drug: (?x) (?<!抗)过敏(?!性|原) | 停用 | 未使用 | 禁用 | 忌用 | 慎用 | 禁忌 | 拒绝 | 避免 | 不推荐 | 不建议 | 不主张 | 不宜 | 不应 | 不可 | 不能 | 无效 | 无需 | 不需 | 未予 | 未用 | 未服
  treatment: (?x) 禁忌(?!证?后) | 禁止 | 拒绝 | 拒行 | 避免 | 不推荐 | 不建议 | 不主张 | 不宜 | 不应 | 无需 | 不需 | 未予 | 未行 | 暂不
  check: (?x) 禁止 | 拒绝 | 拒行 | 不推荐 | 不建议 | 不宜 | 无需 | 不需 | 不必 | 未行 | 未做 | 未查
