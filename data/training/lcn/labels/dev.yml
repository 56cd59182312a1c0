# Model-labelled questions from the public sets, to choose settings and calibrate on.
# Under each label stand fingerprints (`models.corpus.fingerprint`), never the text.

description: >
  0c29c974d9 1540466733 685b7e09db 7235a4f4b0 adcb257c7b ae8527a85d c660a089d3 c752d9a289 cd59655e05
  ce1787de79 d7cefb8485
symptom: >
  003d78a37e 20325fa1a5 205b12b262 2c6da35170 345a555dbc 3b1632056c 4962015f0c 55a7927f2f 67c872a6d2
  8b28e247ab b89b596926 f215a5c093 f9e7a63879
symptom check: >
  3b950caa86
cause: >
  36ddcb9957 a2768cc956 d0daa7d465
complication: >
  411b19c45d 421479b32c 54e6d27997 56fbef86fe 77ec3866c7 bf1be9e552 da116df648
complication treatment: >
  bb6d610b0f
prevention: >
  1dcab6cfd4 c624a21ad4
prevention care: >
  8f5b430dda
prevention possible_disease: >
  faf3e43db7
check: >
  31caa0facf 754986aa42 771611b685 edf9217dc3
treatment: >
  04771ff8de 097d7ed8b0 0b21de81d5 0b297f2cef 0cd1e9c5f5 0f1ed3f120 1d454b3a07 20677acdbe 274b2041ad
  27d3fcd13a 28978e9259 2ad2e1bd37 306dbdabf1 32f6adc7a2 386ce535d1 3a7e0fc4fe 3b534954af 45340fa22c
  45fb80a8dd 4b1974e828 4e317d3a41 52180205fb 5329ee9fbb 5460a53e23 58439d0d2b 7131b5cd63 7436e71749
  7b9afb05ce 7dac18c107 80dfb6fdc5 814ac3e18d 8558f0f8c5 85872f6362 8677baf103 8a062aeee5 8dbd49aa3a
  93e36893fe 94f35b96d5 97a740b6d0 9ced4e8fa2 9f020de75e a8ec86ac48 aa55f1aaa5 aa6915e32f ab36478c85
  b039bcf022 b4aae1cbb4 bb575c4966 bdc098f0a4 beaa9dfdd8 c04fac2176 c159a87634 c4f1f2a2cb c5f56421bb
  c664e13486 c6823818cb c810d4b0d2 c92205edee cad3764d3a cb450da06e ccbb1a4fe3 d09b914ed8 d14fcdcb8b
  d46ca76d58 d63f38aaf2 d8f37f9920 e103024ac9 e9aab5edd7 eb0129c014 eefcf0bc4c f1ade9e421 f24b714c1b
  f6ee35fe87 fe7d641c32 fea1aec1b0
treatment drug: >
  5d7efb3be1
treatment duration: >
  cbee11aa16
treatment cure_rate: >
  005e3e203f 0615a818e7
treatment cost: >
  ee1753a301
treatment possible_disease: >
  510a0143a0
treatment dose: >
  9e2b40f93c
drug: >
  0a40d47d41 0f0d946212 27e998924d 2ac7f605cf 2ee69ebed7 2fb9dffd2d 38c3d476a6 40f2bb1bdc 47aadcec1c
  543c4750c5 5d355083c7 9ea67ae797 d51978ebea effe00f170 fa48e43724
drug cure_rate: >
  ad65cef6ef d6c533bae5
drug possible_disease: >
  27d3287719 46ac4bb2a4
drug contraindication: >
  cc8cd12d5d
drug hospital: >
  8ad3e4dffe
duration: >
  16dc613c5a 2ed2949785 b41eb82809
cure_rate: >
  0118da1853 07042c7c46 38920cbf8e 412d0a35d9 45dc5aaeac 5a6216f4c8 77fafb6a04 7bce8b6319 962383ca13
  9684454e1d aded987794 d1cfe23e26 d993792b72 ffefaa9215
cure_rate department: >
  dc48242110
cost: >
  2a2a924ba4 3ef7a6df23 4a37220826 82cb75fe27 b9fd9b6b25 f20f45e51a
cost producer: >
  05dbc83396
department: >
  6b74527243 fdc1c3d026
transmission: >
  1a0eb62d44 34e0b637e2 567c944651 a54897b78d cf1843c233 d96717d39b
food_good: >
  2fc9214091 5d29166b62 9451336a1c a6f7b12177 b14223cab6 bd490cad3e d0874bcf53 d9065c8932
food_good food_avoid: >
  0bf8a0c93e 19b1a202f9 31ea2b9e0b 679539ab74 69be3d960e a21dbde7ea e05f94842c
food_avoid: >
  1df063aed0
care: >
  00bbcba849 04bb9540a0 0c3b9626ab 10e3717d9d 2975aa74af 4b66c3d69d 551bf9e5dd 58c324f9a1 59065b9a6a
  659e6d0d61 68f6a60b85 89f61082c8 943b9580db b224444660 cae63dac99 cc5712a9ee edfd5123fb eebc749b14
compare: >
  183eca9e13 5da9180150 90e30df2bc
possible_disease: >
  00cda9501d 07afff2c9e 1c7fbf510d 1d19a21415 1fa90731fa 269c05a8d1 33da09d4d0 3f38b2609a 5e197c3809
  676ed53949 6f4551409a 6f517ae07a 77031e133d 7f0aa6d7ad 831687a57a 83c6d0d607 89fd464bc0 8a91055d91
  94d3f11c11 95153b9fcd abf2b8c8e4 b126cd988b b63db308fe bab618009a c0a86f8217 cf4cda0765 d1a86f79a4
  dc5ca00c70 de9f610dbe e2b5fa19cf e703c8a02b eb651e116a
indication: >
  159ddc6dcd 182b19c757 4353b3c942 4cf868a0ad 4d6ab48866 549dcf4d0e 6ae7389617 74cc6d85c3 8930d712c5
  9f35abcb98 a33347c2cc
indication adverse_reaction: >
  3c2d68bc2b 5fb8a46788
indication contraindication: >
  395be84c61 cac5a4cf5c
adverse_reaction: >
  2efad96cd4 64d14610cd 6ab41c26b2 fad02d97f7
contraindication: >
  13c3a06b3f 2ca9151abe 5f254770a0 68f8e53306 f30a69af44 f45723e8dc f6a3868912
interaction: >
  4d119d3179 a2c7156d87
purpose: >
  675aa385f1
dose: >
  10bebcb2ea 3a5a868cf3 3ee39b8d8f 415b02bb15 ec5bbe8c5d
hospital: >
  1a63509782 3042ecbc59 35e2bbee81 3c515dc858 3d5f7d7dc7 53969b1bb0 8b0dea5f96 cac1eaff07 edf51d26d5
report: >
  10593791eb 2d9b080b6a 3ad49b252c 6ff8443ed1 73c14d7cad 74eec1ed1b 7ffacdfa70 8b30ac4fda 9859f3b77f
  98bc1a3d0c caee3b04a2 df03b670a6 e8c4204f4f f1016efcb8 f744e8d822 ffd591ea7f
none: >
  06cebded6c 0cf5c7210b 0fc1d8ac52 1a83dd36f0 1f149add68 29f5bd020e 2c463e0915 38e198ffbf 3e186ca630
  3ec29d76ea 409ca216d4 4550504a63 5bb4f4b080 6949fc8948 6b903ac489 75ff8b3495 7eb9276724 85c3438fce
  97b6204732 9dce0b1e91 a2fb5ddb15 a8c7ff6f5d afc818c2cc b20f6ae4f9 b31b43b9df bada2687f2 bba1e184fe
  bc313eb84b c1262fd2e8 c58bab2501 ca027ad95c d144341730 d17f6afcb5 d7bce5405f e6df835f5c f0fea74e6e
  fc6b5a5074
