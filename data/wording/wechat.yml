# What the WeChat channel adds to a reply.

welcome: 你好！可以问我疾病、药品和检查方面的问题，也可以说说哪里不舒服，我帮你判断急不急、该挂什么科。想找工作人员请回复“转人工”。如果情况紧急，请立即拨打120。
# The choices under the welcome, parted by spaces.
examples: 高血压要注意什么 布洛芬有什么副作用 我的记录
choices: 回复序号即可：
choice: "{number}. {title}"
suggestions: 也可以回复：{names}
more: （还没说完，回复“更多”看下一页。自动回复，不是诊断。）

# Not ours: WeChat sends one of these lines in place of a sticker.
stickers: |-
  【收到不支持的消息类型，暂无法显示】
  [收到不支持的消息类型，暂无法显示]
  [Unsupported Message]
