keeping-will-erase = 一周不访问，此浏览器就会清除你的对局。
keeping-may-erase = 此浏览器可能为腾出空间而清除你的对局。
keeping-keep = 保留对局
keeping-not-now = 暂不
keeping-no-storage = 此浏览器的存储空间已满或被禁用，关闭标签页后对局不会保留。

keeping-title = 保留你的对局
keeping-app-keeps = 把 Cardfray 安装为应用即可保留。
keeping-install = 安装
keeping-file-instead = 改为保存文件
keeping-file = 保存为文件
keeping-import = 在任何浏览器中，都可以通过“统计”里的“导入”读取该文件。
keeping-copy = 复制我的对局
keeping-copy-failed = 无法复制，请改为保存文件
keeping-step-add = 在“共享”菜单中选择“{ $command }”。
keeping-add-home = 添加到主屏幕
keeping-add-dock = 添加到程序坞
keeping-step-paste = 打开应用，点“{ $button }”。

keeping-move-in = 在浏览器里玩过？把对局搬过来吧。
keeping-paste = 粘贴我的对局
keeping-open-file = 打开文件
keeping-start-afresh = 从头开始
keeping-nothing-pasted = 没有粘贴到任何对局。请在浏览器中打开“统计”，点“保留对局”，再点“复制我的对局”
