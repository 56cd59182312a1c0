findings:
  belly_pain:
    - <腹> <痛>
  rigid_belly:
    - <腹> 硬(得|的|邦邦|梆梆)|[像]木板|板硬|发硬|碰[都|也]不(能|让|敢)|不(能|让|敢)碰
    - 板状腹|腹肌紧张|硬[得|的][像|跟](木板|石头|板子)|硬邦邦
    - <腹> 板板的|绷得|梆硬|碰不得
  blocked_bowel:
    - 不(放屁|排气)|没[有](放屁|排气)|屁[也|都](不|没|放不)|停止排气
  stuck_hernia:
    - 疝[气]|腹股沟 回不去|推不回|塞不回|卡住|嵌顿
    - 疝[气] (按|推|塞)不回
  period_pain:
    - 痛经|(来|是)(月经|例假|大姨妈|姨妈)|经期
  testicle_pain:
    - <睾丸> <痛>
    - 蛋(疼|痛)
    - <睾丸> 拧|肿得
  woken_by_pain:
    - <痛>醒
  stiff_neck:
    - 脖子|颈[部|项] 硬|僵|强直|低不[下|了]|弯不[下|了]
    - 低不[下|了]头|下巴 (碰|贴|够)不(到|着)
  light_hurts:
    - 怕光|畏光|喷射
    - 见光
  purpura:
    - (按|压)[了|着|下去|上去|之][也|都]不[会](褪|退|消|变)|不[会](褪|退)色|紫(斑|点|癜)|瘀(斑|点)|淤(斑|点)|出血点|紫[红|黑]色[的](斑|点|疹)|花斑
    - 紫点|皮肤[一块块]发花
  shivering:
    - 寒战|寒颤|打摆子|(冷得|浑身|全身)[直|发](抖|哆嗦)
  infection_named:
    - 脑膜炎|败血症|脓毒症
  low_pressure:
    - 血压[很|特别|太]低|血压(测|量)不(出|到)
  cold_limbs:
    - 手脚[都](冰|湿凉|发凉)|身上冰|皮肤花|发花|花纹

signs:
  - id: severe_infection
    reply: |-
      可能是脑膜炎或严重感染，变化会很快，请立即拨打120。
      让人躺下，昏睡或呕吐时侧卧，留意呼吸；有皮疹可以拍下来给医生看。
      不要吃了退烧药就在家等，不要让病人独处。
    when:
      - fever + stiff_neck|purpura|confused|low_pressure|low_immunity - long_standing
      - fever + headache + light_hurts
      - high_fever + drowsy
      - fever|shivering + short_of_breath + drowsy|pale|dried_out
      - extreme_fever
      - low_pressure + cold_limbs|dried_out|purpura|confused|drowsy
      - fever|shivering + cold_limbs + drowsy|confused|dried_out|floppy
      - fever + drowsy + elderly|now - long_standing|well
    topics: [infection_named]
    when_to_call: 发烧伴脖子发硬、神志不清或按不褪色的皮疹，请立即拨打120。
    fires: [高烧，脖子硬得低不下去, [发烧两天了, 腿上出了紫斑], 化疗后发烧38.5度]
    quiet: [发烧39度, 落枕了脖子僵]

  - id: unconscious
    reply: |-
      晕倒、叫不醒或突然神志不清都是急症，请立即拨打120。
      有呼吸就让人侧卧、松开衣领；没有正常呼吸就马上做胸外按压。
      不要喂水喂药，不要硬扶起来，不要让其独处。
    when:
      - unresponsive - long_standing|consulting|joking
      - unresponsive + sudden|now|diabetes|worried|elderly|child - long_standing
      - unresponsive + sudden|now
      - fainted - long_standing|consulting|joking
      - fainted|confused + sudden - consulting
      - dying + cry_for_help|sudden - consulting|joking
      - drank_alcohol + drowsy + vomiting|pale|blue
      - confused + elderly|worsening|now - long_standing|mild
    topics: [unresponsive, fainted]
    when_to_call: 有人晕倒、叫不醒或突然神志不清，请立即拨打120。
    fires: [外婆平时身体很硬朗，倒在厨房叫不醒, 奶奶怎么喊都不应, 我妈气得晕过去了, 同事开着会晕过去了, 救救我爷爷，他快不行了]
    quiet: [累得快晕倒了, 前年晕倒过一次, 救命，困得我不行了]

  - id: testicle
    reply: |-
      可能是睾丸扭转，要在几小时内手术，请立即拨打120或马上去急诊。
      记下开始疼的时间。
      不要吃喝，不要揉或热敷，不要等到天亮。
    when: [testicle_pain + sudden|severe|vomiting|nausea|woken_by_pain - long_standing]
    topics: [testicle_pain]
    when_to_call: 睾丸突然剧痛，请立即拨打120或去急诊。
    fires: [儿子一边蛋蛋突然很疼]
    quiet: [睾丸偶尔隐隐作痛半年了]

  - id: acute_abdomen
    reply: |-
      这样的腹痛可能需要紧急手术，请立即拨打120或马上去急诊。
      屈膝躺好，呕吐时侧卧。
      不要吃喝，不要吃止痛药或泻药，不要热敷或揉肚子。
    when:
      - belly_pain + severe - long_standing|period_pain|diarrhoea
      - belly_pain + severe + sudden
      - belly_pain + rigid_belly|fainted - long_standing
      - belly_pain + pale + sweating - period_pain
      - blocked_bowel + vomiting
      - stuck_hernia - long_standing
    when_to_call: 肚子剧痛、发硬，或伴有冷汗、晕倒，请立即拨打120。
    fires: [肚子疼得在床上打滚, 肚子痛，硬得像木板]
    quiet: [拉肚子, 肚子有点疼]
