#pragma once

namespace netloupe {

/// Teaches the library h5py's fast compression. Debian's plug-in for it does not load: it is not linked to
/// liblzf.
void registerLzfFilter();

} // namespace netloupe
