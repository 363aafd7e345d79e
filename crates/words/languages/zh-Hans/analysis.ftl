analysis-bad-effort = 分析强度应是 0 至 { $most } 的数字
analysis-needs-move = 请在“move”中写明要问哪一步
analysis-long-line = 一条变化最多 { $most } 步
analysis-bad-spacing = 这些数据不是来自先前的响应
