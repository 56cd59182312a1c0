# The operator's page. {fields} are filled in the browser.

title: 知识库管理
sign_in: 进入
sign_in.hint: 这里的每个决定都会影响患者看到的回答，并记入处理记录。
sign_in.token: 管理口令
sign_in.name: 你的姓名
sign_in.name.hint: 只记入处理记录，患者看不到。
sign_in.refused: 口令不对，请向管理员确认。
sign_out: 退出
skip: 跳到正文
sections: 栏目
tab.graph: 知识图谱
tab.queue: 待审队列
tab.reports: 患者反馈
tab.history: 处理记录
publishing.done: 所有决定已生效
publishing.waiting: 正在生效…
publishing.failed: 暂未生效，稍后重试。原因见服务器日志
publishing.away: 连不上服务器
reviewed_only: 只回答已审核内容
failed: 操作没有完成，请稍后再试。{cause}
cancel: 取消
close: 关闭
undo: 撤销
undone: 已撤销。
pages: 翻页
pages.previous: 上一页
pages.next: 下一页
pages.position: 第 {page} / {pages} 页，共 {total} 条

type.disease: 疾病
type.symptom: 症状
type.drug: 药物
type.check: 检查
type.treatment: 治疗
type.food: 食物
type.department: 科室
type.body_part: 部位
type.group: 人群
type.producer: 厂家
type.text: 文字
level.always: 几乎都有
level.usually: 多数有
level.often: 常见
level.sometimes: 有时
level.rarely: 少见
level.avoid: 应避免
level.caution: 遵医嘱
under_age: "{years}岁以下"
kind.decisions: 本页审定
kind.operator: 本院导入
kind.starter: 内置
kind.label: 说明书
kind.crawl: 网页抓取
reviewed_by: "{clinician} 已审核"

graph.search: 搜索疾病、症状、药物或检查
graph.found: 找到 {count} 个名称
graph.none_found: 没有这个名称。可以用“添加内容”新建。
graph.alias: 又称{word}
graph.start: 从一个名称开始
graph.start.hint: 搜索名称或别名，查看它的每条内容和来源，并更正、撤回或标记审核。
graph.examples: disease:痛风 disease:高血压 drug:布洛芬 symptom:头痛
graph.missing: 知识库里还没有“{name}”的内容。
graph.picture: "{name}的关系图。同样的内容在旁边的列表里。"
graph.hint: 点名称继续查看，点关系只看这一类。虚线来自网页抓取，绿线已审核。
graph.fit: 适应窗口
graph.all: 全部
graph.relations: 按关系筛选
graph.more: 另有 {count} 项
graph.pointing: 作为{relation}见于
graph.pointing.is_a: 包括
graph.left_out: 另有 {count} 条指向它的内容没有列出，可以从对方的名称查到。
graph.broader: 属于
graph.facts: "{name}的内容"
graph.history: 处理记录
graph.waiting: 等待生效
graph.source: 来源：{source}

add: 添加内容
add.confirm: 添加
add.done: 已添加。
correct: 更正
correct.title: 更正这条内容
correct.confirm: 保存更正
correct.done: 已更正。
withdraw: 撤回
withdraw.title: 撤回这条内容
withdraw.confirm: 确认撤回
withdraw.hint: 患者将不再看到它，重新导入或升级后也是如此。之后可以在处理记录里撤销。
withdraw.warning: 这是一条安全警示。撤回后，回答不会再据此提醒患者或排除药物。
withdraw.is_a: 撤回后，它不再沿用这个类别的内容，包括类别的禁忌和相互作用。
withdraw.done: 已撤回。
review: 审核
review.all: 审核这 {count} 条
review.title: 标记为已审核
review.confirm: 确认已审核
review.hint: 患者会在来源里看到审核医生。内容一旦改变，审核即失效。
review.done: 已标记 {count} 条。

field.subject: 名称
field.subject_type: 名称的类型
field.relation: 关系
field.object: 内容
field.object_type: 内容的类型
field.frequency: 出现频率
field.frequency.none: 不确定（不参与问诊判断）
field.verdict: 级别
field.why: 原因（患者可见）
field.under_age: 只适用于几岁以下（可不填）
field.clinician: 审核医生（患者可见）
field.clinician.optional: 审核医生（可不填；填了患者可见）
field.clinician.example: 姓名和职称
field.note: 备注（可不填；患者看不到）
field.value_hint: 这类内容只保留一条，保存后会取代现有的。

fault.dose: 含有用量或用法。回答里不能出现剂量，请删去后再保存。
fault.sentence: 这里应当是一个名称，而不是一句话。
fault.age: 年龄请填 0 到 30 之间的岁数。
fault.alias: 这个名称有自己的条目，不能作为别名；可以改用“属于”。
fault.empty: 名称和内容都不能为空。
fault.same: 两边指的是同一个名称。
fault.unfit: 这不是单个名称，或它的类型与关系不相配，请修改后再试。
fault.conflict: 这种药在该病是禁忌。如果禁忌有误，请先更正它。
fault.clinician: 请填写审核医生。
fault.gone: 这条内容刚刚有变动，请刷新后再处理。
fault.decided: 已经有人处理过了。
fault.some: 另有 {count} 条没有成功：{cause}

queue.hint: 这些内容由模型从文本中抽取，通过之前患者看不到。原文句子只在这里显示。
queue.filter: 筛选
queue.text: 名称包含
queue.relation: 关系
queue.relation.any: 全部关系
queue.confidence: 置信度
queue.confidence.any: 不限
queue.confidence.least: "{percent}% 以上"
queue.order: 排序
queue.order.confidence: 置信度高的在前
queue.order.count: 出现多的在前
queue.select: 选择：{fact}
queue.select_all: 全选本页
queue.selected: 已选 {count} 条
queue.score: 置信度 {percent}%
queue.count: 出现 {count} 次
queue.topic: 主体取自文档主题，不在句中
queue.new_name: 新名称：{name}
queue.known: 知识库已有
queue.against: 与禁忌冲突，全选时不会选中：{disease}时用{drug}，{verdict}。{why}
queue.beside: "{subject}现有的{relation}"
queue.beside.none: 还没有。通过后，回答会说明所列内容并不完整。
queue.empty: 没有待审的内容
queue.empty.hint: 在服务器上运行 medbot extract 文件 --queue，抽取的内容会出现在这里。
queue.no_match: 没有符合条件的内容
approve: 通过
approve.selected: 通过所选
approve.done: 已通过 {count} 条。
edit: 修改
edit.title: 修改后通过
edit.confirm: 保存并通过
reject: 驳回
reject.selected: 驳回所选
reject.done: 已驳回 {count} 条。

reports.hint: 患者回复“回答有误”时，这里只记下当时显示的内容和日期，不含患者的任何信息。
reports.state: 状态
reports.open: 待处理
reports.resolved: 已处理
reports.count: "{count} 次反馈"
reports.day: 最近一次 {day}
reports.empty: 这里没有反馈
reports.look: 在图谱中查看
resolve: 标记为已处理
resolve.hint: 同一回答再有反馈时，它会重新出现。
resolve.done: 已标记为已处理。

history.hint: 每个决定都保存在这里，重新导入和升级都不会丢失。撤销一个决定，就像它没有发生过。
history.text: 名称或姓名包含
history.empty: 还没有处理记录
history.undone: "{by} 已于 {at} 撤销"
history.becomes: 改为
history.report: 一条患者反馈
action.approve: 通过
action.reject: 驳回
action.add: 添加
action.correct: 更正
action.withdraw: 撤回
action.review: 审核
action.resolve: 处理反馈
