#pragma once

#include "model/core/Bytes.h"

#include <QStringList>

namespace netloupe {

/// Holds the length that a WAV, W64, AIFF, AU, CAF, NIST or Ogg file claims against the one that it has,
/// since libsndfile reads what is there without a word. Gives the bytes to decode: for a WAV that its
/// recorder left unfinished, with the sizes filled in.
BytesPtr withCheckedLength(const BytesPtr& bytes, QStringList& warnings);

} // namespace netloupe
