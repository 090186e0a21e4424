#pragma once

namespace netloupe {

class NoticeBar;
class Workspace;

/// Keeps a notice in the bar for as long as an open file differs from what is on disk, or its edits have made
/// it invalid.
void showStandingNoticesIn(NoticeBar& bar, Workspace& workspace);

} // namespace netloupe
