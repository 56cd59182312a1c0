内分泌科: {name: 代谢中心, link: "https://www.example.org/book/metabolic"}
