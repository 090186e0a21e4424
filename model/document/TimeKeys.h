#pragma once

namespace netloupe {

/// In the storage attribute of a table with a column of dates or clock times: its `title`, its first cell as
/// `start`, the `seconds` since that as a tensor, and for dates the start's seconds since 1970 as `epoch`.
constexpr const char* timeColumnAttribute = "time_column";

} // namespace netloupe
