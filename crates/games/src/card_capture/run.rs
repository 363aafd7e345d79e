//! The run, as `cardfray-train run` wrote it. Beside each deal are the shares of games that `easy`, `medium` and
//! `hard:1` won.

use cardfray_engine::Chapter;

pub const RUN: &[Chapter] = &[
    Chapter {
        entry: "card-capture-run-ward",
        rules: &[],
        deals: &[
            15059794, // 55%, 86%, 100%
            38066141, // 53%, 81%, 100%
            34517894, // 37%, 75%, 100%
            85350607, // 33%, 63%, 100%
            15812897, // 33%, 45%, 100%
        ],
    },
    Chapter {
        entry: "card-capture-run-gate",
        rules: &[],
        deals: &[
            66754736, // 19%, 48%, 100%
            82044102, // 15%, 40%, 100%
            13407239, // 6%, 37%, 100%
            75805142, // 9%, 26%, 100%
            21485094, // 6%, 15%, 99%
        ],
    },
    Chapter {
        entry: "card-capture-run-tower",
        rules: &[("jokers", "1")],
        deals: &[
            76519578, // 3%, 5%, 99%
            51612843, // 1%, 5%, 100%
            93574612, // 2%, 3%, 97%
            40664227, // 0%, 0%, 98%
            90711074, // 0%, 0%, 93%
        ],
    },
    Chapter {
        entry: "card-capture-run-stair",
        rules: &[("hand", "3")],
        deals: &[
            22236195, // 0%, 0%, 70%
            71842052, // 0%, 0%, 69%
            90090937, // 0%, 0%, 63%
            65924858, // 1%, 1%, 55%
            21830073, // 0%, 0%, 51%
        ],
    },
    Chapter {
        entry: "card-capture-run-keep",
        rules: &[("jokers", "0")],
        deals: &[
            93362627, // 0%, 0%, 39%
            30796384, // 0%, 0%, 36%
            85743461, // 0%, 1%, 31%
            83586363, // 0%, 0%, 23%
            39666076, // 0%, 0%, 17%
        ],
    },
];
