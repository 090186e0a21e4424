#pragma once

namespace netloupe {

class NoticeBar;
class Workspace;

/// Keeps a notice in the bar for as long as an open file differs from what is on disk.
void showDiskChangesIn(NoticeBar& bar, Workspace& workspace);

} // namespace netloupe
