//! Common characters of at most 10 strokes, which stay legible at 12 pixels.
//!
//! The words are model-labelled as pleasant. Those with a second, unkind meaning in slang are left
//! out, and so are the digits 2 and 4, which can mean "silly" and "death".

use super::Vocabulary;

pub const CHINESE: Vocabulary = Vocabulary {
    adjectives: "
        开心 快乐 元气 月光 星光 阳光 可爱 安心 安宁 自在 从容 大方 机灵 灵巧 乖巧 伶俐 认真 努力
        用心 专心 耐心 细心 贴心 热心 好奇 好学 好运 幸运 吉祥 平安 欢乐 欢快 乐天 乐观 活力 活泼
        轻快 轻巧 轻松 轻盈 灵动 秀气 帅气 和气 英勇 勇气 威风 无畏 无忧 无双 不凡 非凡 出众 全能
        万能 百变 神奇 奇妙 美妙 美好 美丽 友好 友爱 真诚 诚实 正直 坚定 开朗 明朗 明亮 闪亮 闪光
        闪电 发光 金色 飞天 飞奔 追风 追光 追月 乘风 破浪 凌云 向阳 早安 午后 春日 夏日 秋日 冬日
        春风 山间 林间 云中 花间 月下 雨后 太空 星空 星河 海边 江南 远方 旅行 心动 自由 自信 迷你
        小小 闪闪 爱笑 听风 听雨 看海 看云 冲浪 巧手 连胜 必胜 传奇 优秀 灿烂 纯真 顺风 拾光 流光
        极光",
    nouns: "
        小白兔 玉兔 小鱼 金鱼 飞鱼 竹子 青竹 竹笋 小马 天马 海马 小羊 小牛 小虎 老虎 小龙 飞龙
        百灵 海鸥 飞鸟 青鸟 花豹 海狮 狮子 小狮子 河狸 考拉 松果 松子 青松 白杨 杨柳 红豆 豆芽
        豆花 毛豆 花生 玉米 小麦 麦芽 芋圆 汤圆 元宵 月饼 饼干 布丁 花茶 可可 果冻 果汁 饭团 面包
        饺子 花卷 桃子 柿子 栗子 芒果 苹果 荔枝 西瓜 南瓜 山竹 杏仁 月亮 月牙 星星 流星 太阳 云朵
        白云 雨点 浪花 火花 贝壳 海星 珍珠 宝石 风车 风铃 铃兰 兰花 桂花 荷花 桃花 茉莉 丁香 玉兰
        牡丹 叶子 红叶 小草 花灯 小舟 火车 方块 积木 画家 诗人 旅人 玩家 行者 侠客 剑客 少侠 队长
        园丁 工匠 高手 达人 小天使 伙伴 小岛",
    joint: "",
    fancy_joint: "の",
    ornaments: "★ ☆ ♪ ♥ ツ 1 3 5 6 7 8 9",
};
