findings:
  vaginal_bleeding:
    - <下身> 血
    - 见红|流红|血块|顺着腿
    - 见了红|落红
    - 内裤|裤子 红
  bleeding:
    - (出|流)[了][点|些|好多|很多|一点|不少][鲜]血|有血|是血|血流
    - 大量出血|出血[很|特别]多|全是血
  bleeding_elsewhere:
    - (牙|鼻|痔|肛|大便|手|伤口|痰|嘴) 血
    - 流鼻血
    - (割|划|磕|擦)(破|伤)
    - 挠|抠
  waters_broke:
    - 羊水 破|流|漏
    - 破[了][羊]水|胎膜早破
    - <下身> 流[了][好多|很多|出]水|一股[热]水|湿(了|透)|淌水
    - 一股(水|热流|液体)|像尿[裤子]一样
    - 脐带 掉|脱
  fewer_movements:
    - 胎动 少|没[有]了|消失|停了|弱|感觉不到|不明显|没[有]感觉
    - 没[有]|感觉不到|数不到|摸不到 胎动
  baby_still:
    - 宝宝|孩子|胎儿|娃|肚子里 不[怎么|太|爱]动|没[有][怎么]动|动得[很|特别]少|不踢|没[有]踢
    - 一下[都|也]没动|[也|都]不踢
  blurred_vision:
    - 眼[睛][发]花|(看东西|视物|视力|视线|眼睛|眼前)[有点|很|都|也|发|变]模糊|看不清|冒金星|闪光
  missed_period:
    - (月经|例假|大姨妈|姨妈) 推迟|没来|晚了|迟了|过了
    - 停经|两[道|条]杠|宫外孕
  soaking_pads:
    - 卫生巾|产褥垫|裤子|床单 湿透|浸透|就满|染红
    - 大血块|血块 拳头|鸡蛋|很大|好大
    - 血崩
  not_feeding:
    - 不[肯|怎么]吃奶|拒奶|奶[也|都]不[肯]吃|不吃不喝|吸不动|哭声[很|变|微]弱|哭不动
  floppy:
    - 软(绵绵|趴趴|塌塌)|(全身|浑身|身子|身体)[发|瘫]软|没[有]精神|精神[很|特别|极]差|精神萎靡|蔫
    - 像面条|人发软|头[都]耷拉
  dried_out:
    - 没[有](尿|小便|眼泪)|无尿|不尿|眼窝[都|也]凹|眼窝[都|也]陷|囟门[都|也](凹|陷)|尿布[一直|都|还][是]干
  diarrhoea:
    - 拉肚子|腹泻|拉稀|拉[了]<几>|拉水|上吐下泻|又吐又拉
  bulging_fontanelle:
    - 囟门|卤门 鼓|凸|隆起|饱满
  jelly_stool:
    - 果酱[样|一样|色|似]
  hand_foot_mouth:
    - 手足口|疱疹性咽峡炎
  startling:
    - 一惊一惊|惊跳|易惊|(手|肢体|手脚)[发]抖
  giving_birth:
    - (要|快|已经)生在|生在(家|车|路)|头[要|快]出来|摸到[孩子的]头|脐带[还]连|胎盘[还]没出
    - 宫缩 (两三|2|3|两|三)分钟
  in_labour:
    - 要生了|快生了|临产|宫缩|阵痛
  baby_coming:
    - 头[都|已经|也][能](看|摸)[得](到|见)|头[都|已经](露|出来)|(看|摸)[得](到|见)[孩子|宝宝|娃][的]头
  waters_named:
    - 破水了|羊水[都|已经]破了

exceptions:
  fewer_movements:
    - 胎动 多少|不少|没[有](少|减少|变少)
  bleeding:
    - 血流(过|速|信号|量|不畅|图)|脑出血|出血点

signs:
  - id: pregnancy
    reply: |-
      孕期或产后出现这种情况，大人和孩子都可能有危险，请立即拨打120或马上去产科急诊。
      躺下，怀孕的向左侧卧；垫上卫生巾，带好产检资料。
      不要自己开车，不要吃喝或用药，不要等到明天。
    when:
      - pregnant + vaginal_bleeding|bleeding - bleeding_elsewhere
      - pregnant + waters_broke|fewer_movements|baby_still|fit|fainted|high_pressure
      - pregnant + belly_pain|headache + severe|worsening|persisting|sweating
      - pregnant + headache|hypertension + blurred_vision
      - pregnant + belly_pain + accident|rigid_belly|dizzy
      - missed_period + belly_pain + severe|sudden|fainted|pale|sweating|dizzy
      - postpartum + soaking_pads|heavy_bleeding|fit
      - postpartum + headache + severe|blurred_vision|high_pressure
      - postpartum + high_fever + shivering|belly_pain|confused
      - giving_birth
      - in_labour + baby_coming - consulting
      - waters_named - consulting
    topics: [fewer_movements, waters_broke]
    when_to_call: 孕期出血、破水、胎动明显变少、剧烈腹痛或头痛，请立即拨打120或去产科急诊。
    fires: [孕34周，今天胎动少了很多, [我怀孕两个月了, 下面出血了], 生完孩子第五天，卫生巾一会儿就湿透, 媳妇快生了，已经能看见娃的头]
    quiet: [怀孕了刷牙出血, [我没怀孕, 下面有点出血], 孕期胎动多少次算正常, 下个月就要生了，待产包带什么]

  - id: sick_child
    reply: |-
      孩子的这种情况不能等，请立即拨打120或马上去儿科急诊。
      让孩子侧卧，松开衣被，一直留意呼吸和反应。
      不要自己喂药，不要捂汗或用酒精擦身；叫不醒时不要喂奶喂水。
    when:
      - young_infant + fever|not_feeding|floppy
      - infant + not_feeding + floppy|drowsy|pale|short_of_breath
      - child + drowsy + fever|vomiting|diarrhoea|floppy|not_feeding
      - child + diarrhoea|vomiting + dried_out
      - child + blue|bulging_fontanelle|jelly_stool - long_standing
      - hand_foot_mouth + startling|unsteady|drowsy|short_of_breath
      - child + cold_limbs + drowsy|floppy
      - child + few_weeks_old + fever|not_feeding|floppy
    when_to_call: 不满三个月的宝宝发烧，或孩子难叫醒、嘴唇发紫，请立即拨打120或去儿科急诊。
    fires: [宝宝40天，体温38.3, [宝宝刚满月, 今天发烧了], 孩子拉肚子一天没尿了]
    quiet: [三岁孩子发烧38度，精神挺好, [宝宝刚满月, 我自己发烧了]]
