#pragma once

#include "model/edit/Journal.h"

// Each journal is a folder below `root`, with a file for each edit and an index that is replaced in one step.
// Its process holds a lock on it, so one without a lock was abandoned.
namespace netloupe {

/// Nothing is made on disk until there is an edit to record.
std::shared_ptr<Journal> newJournalIn(const QString& root);

/// The oldest first. One from a later version is left alone.
std::vector<AbandonedJournal> abandonedJournalsIn(const QString& root);

} // namespace netloupe
