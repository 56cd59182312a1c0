# What the Rasa process says by itself, with or without the action server.
# In every wording file, write the emergency number as 拨打120: a channel abroad swaps in its own.

failed: 抱歉，系统暂时出了点问题，请稍后再试。如果情况紧急，请立即拨打120或去急诊。
too_long: 这条消息太长了，请把最要紧的情况缩短到{limit}字以内再发一次。如果情况紧急，请立即拨打120。
blank: 我没有收到内容。请用文字说说你想问什么，或者哪里不舒服。
too_fast: 你发得太快了，请稍等一会儿再试。如果情况紧急，请立即拨打120。
overloaded: 现在咨询的人太多，请稍后再试。如果情况紧急，请立即拨打120或去急诊。
not_text: 我只能读懂文字，看不了图片，也听不了语音。请打字告诉我你想问什么。如果情况紧急，请立即拨打120。
edited: 我分不清你改的是哪一问的回答，所以没有记下。要更正请另发一条，比如“说错了，我有发热”。如果情况紧急，请立即拨打120。
dial: 拨打{number}

introduction: （我是自动回复的程序，不是医生。我不保存你发的消息，只把话题和你提到的情况保留{hours:g}小时；回复“我的记录”可查看或删除。）
erased: 已删除关于你的全部记录。
erase.button: 删除我的记录
record: "关于你，我现在保存着：\n{lines}\n· 我最近10分钟的回复，用于断线后重发\n最后一条消息的{hours:g}小时后会自动删除，也可以现在回复“删除我的记录”。"
record.nothing: · 没有任何健康信息
record.topic: · 正在聊的话题：{names}
record.self: · 你的情况：{parts}
record.other: · 你提到的另一个人：{parts}
record.interview: · 正在询问的症状：{names}
record.consent: · 你已同意回答症状问题
record.shown: · 上一条回答引用的资料
record.danger: · 用来及时提醒危险的线索，比如怀孕、年幼或情绪危机
contact: 我是自动回复的程序。人工服务请联系：{contact}。如果情况紧急，请立即拨打120。
no_contact: 这里暂时没有人工服务，请联系你就诊的医院。如果情况紧急，请立即拨打120。
reported: 谢谢你的反馈。我记下了刚才那条回答引用的资料（不含你的原话），交给管理员核对。拿不准的请以医生的意见为准。
nothing_to_report: 抱歉没能帮上你。可以换个说法再问一次，或者直接咨询医生。
