# Model-labelled questions from the public sets, to measure on.
# Under each label stand fingerprints (`models.corpus.fingerprint`), never the text.

description: >
  36f0041a2d 48dcb85d99 5b6b67c91f 7d2ae3ac35 b0efa37592 c85e06180b f6c434ae2e ffba71eb4b
description adverse_reaction: >
  1cfc990f62
symptom: >
  268846155c 2b14d13527 5bcc4f9c6d 751b3551f9 792e2ed6a1 84acd4cd74 8c36ee1780 c0c122efe4 cbc9b4b819
  d29564a3d7 f6985696e7
symptom treatment transmission: >
  fe95355fd3
symptom possible_disease: >
  5947065dc4
cause: >
  049aeb3863 3f471c422c 7b27b7462a ae8ce289d1 bbe6aa69b9 bdedd4f6be e0b4786d4d
cause treatment: >
  4c5f2232ec
cause cure_rate transmission: >
  22b2c249f9
complication: >
  070c20cb4e d55a399355 d75bc673ab ed710b10e5
complication cure_rate: >
  19072d943d
complication compare: >
  0a0c7fa4c5
prevention: >
  1b3f48ec86 9ac0b85de6 fc85097724
prevention treatment: >
  f3fc62e7af
check: >
  36bb6fb381 75f30e6a94 d567d322ef e9b44dfcb0
check cure_rate: >
  8a5436f29c
treatment: >
  05252f8972 0c52cce4a6 11fd99aa98 130c8cc84c 1812e8f2dc 2934d379b3 2991f66d40 30a43e4f44 313618f309
  33f636de2f 341225842f 36041e15fe 386c7ece88 3958b0da4f 3990326a6c 3a90a10a4b 3b4f5e94eb 3d0ed13e15
  3d52c0e210 43ebb35874 4f0c97cb37 4f79a31b55 52cb81e68e 5760839df6 57baadf120 5e6ce05d86 63acb5677b
  659de574b4 6ee0dcaa48 733036d74f 78650f4e52 792f789629 7a175fdc8d 7f1e651130 8096c97fe9 80c4da1ffa
  8198914226 924561f751 9297b85d55 95b142f712 9a2edc439c 9cfdb3eae3 a69691c993 a8389f8de2 a84e71daaa
  a8796a13aa a8cb525057 ae1cf27806 aef6bfba34 af41bbb180 b5dcb7dcd6 b99bcf0a8e bee4a202b1 c1c586a930
  c469e6db01 c6cd8bfe2e cf31810e01 d182f637c8 d8026a2867 d95a25a819 dc93bf6343 e32ecd3ca9 e39facc90d
  e5cb61e574 eabb3422ee eec9e0dfc8 f38fc8bbf6 fcbd73f059 fccbc9620b feaa982aa5
treatment cure_rate: >
  751aa6b876 c10eac8869
treatment transmission: >
  5b7aae640f
treatment food_good: >
  eb774e7a13
treatment care: >
  2efc34838d 9f797e6d4e
treatment possible_disease: >
  ce47bda09b e886a63855
treatment hospital: >
  6cc8ac04e8 aa31863e3b
drug: >
  391a2e5403 47c877fdc2 48f12bc9f4 5392f75272 6b04879bdd 6b8d9dcdbd 6d3254be65 6e02de5326 718b8df190
  78948195c0 80810b30b0 86b9a3b37e 9c52fe316a 9f77878d72 b81e56bd9b b95e963ce1 c4201e9b89 d80a6e8bcd
  e84dfc9689 f225794e11
drug possible_disease: >
  2897a954a0 28a100559f
duration: >
  05ec9d636b a3f359d683
cure_rate: >
  03ef95327e 0f2e3050f7 0f96f41c4e 11ab5fe72e 2b8d25a282 640ab2a152 695268c6f2 9d8e155c18 9e7e821ac5
  b900dc6984 c2ccf5bfe8 f6791ba43e fa9758d704
cure_rate contraindication: >
  09ea5bbf5a
cure_rate dose: >
  2f461bae68
cost: >
  5ae349cdb2 853826a872 b1503f96e4 d4fad77906
transmission: >
  554480da8d d5e8f32d78 d7468cb206 ea85a70011
food_good: >
  1e73977aeb 2bf7ce7a97 7e91cebc3d 94c6787e56 ab5ce3f7bc c94b49d52c d6927b73c2 f5c89821b0
food_good food_avoid: >
  1a21872830 22ca887d68 5e5e42b0a6 889f4620d5 a6aa13f7bd e0413ef197
food_avoid: >
  24e820f3c2 5d91dfcf64 d58f29ba62
care: >
  060889f7c5 0e5c6946ea 0fa8320d37 1fa8a542c3 4e0acfd1c4 665647957b 7a04f3c204 881b52ff0a bc2858919f
  c4688c1e7c d2d18b1c0d e7446a4d63 ee7b32b9b5 fc0802f450
care contraindication: >
  2a9383a400
compare: >
  2a716c28de 44f7cff5a5
possible_disease: >
  045045b918 1b6330d658 23af620977 266df096c9 2bf1ebfa81 2da7add797 34785eb230 37a00ac24a 3e55d7fffb
  443db6c3c9 46c7b82ba0 49039ee8ac 4a0dce6b4b 59363eba3e 6fadc8fbf9 71c0d8cfe8 7786a2a560 7fd119bee2
  8229c9120a 8809dcefef 9b6ae24937 9f7fde399f a6a887dd2a af0c215bf1 b0dc30b42c c2093f6ca9 d346067247
  d45fa09050 d876b5c86f dec1a5d4f9 e5ccb28b7c e86d4d5a72 eae9a33114 ee4a718d5f
indication: >
  074479a12c 0983f996af 1cafb9bbf8 204103cebe 22b0e997a4 258b41bc0d 335f7fad81 3a728cda88 634584431d
  64de4977b2 8485b21e26 8ca2427e6f 8ee97518b8 be84aa94a9 c2254a865b cdd1e827e2 f387ed2754 fb1c8df271
indication adverse_reaction: >
  3256b33100 dec998a9e5
indication contraindication: >
  1cb7f39880 321c40387a 961c60a0a5 dfc10128fc
adverse_reaction: >
  1e36966fce 42b51ed5ba 791639343b b573ec8486 b9b323bc49 f8bf9e9f14
contraindication: >
  11d966918b 2370400ef8 50c4704c1e 9e9503b0d4 aa300010ed b7c2a9b8a7 dca82306ce
interaction: >
  3274270ce6
producer: >
  8a1bde0673
dose: >
  48f53a0818 5e82cac495 697b397a7a
hospital: >
  3931bb7ed4 422a375c73 ada4f6db6a bc8f65b7cb c95398f337 e04e35ea30 f86a4f7b36
report: >
  10a044ba49 12c805ff78 20f20d0d36 23e81e94ce 2903f93538 8e61266571 a9e4399829 ba8e663848 e1d9142651
  e36cbd7561
none: >
  048a3ba10a 07315c6b88 074b5b77f5 0aca8ff626 0eb2163bd9 16e5ee9410 26e093e324 28a868a79b 2bfda8944d
  2db6c5145e 35d9060334 4720f14671 538d5e029a 5913b97bdf 6137a30fb3 661406478b 688aa3e589 6ffb5e0885
  75c98316bb 7681af8dc9 78aab8717a 8571f899f7 8bbe62e697 8e5c407dbc 93570f6f72 a0cfef10f4 a2fb4bc506
  a782842e7f ad1e4741ea b04e00e8bd bfbce197bd c6b09725e2 c762dc754c ccf7015569 d1e4725f94 d2eea9f585
  d444fec091 e4091e7858 e4901ef45b f94f5f95a9 f978827275 f9ac9d9de5
