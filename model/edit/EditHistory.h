#pragma once

#include "model/edit/Revision.h"

namespace netloupe {

/// A file's document as it was opened, and a list of edits. The steps block, and throw Error.
struct EditHistory {
    struct Step {
        Edit edit;
        /// For an edit that names a node by its index, what that node computed.
        QString nodeOutput;
        /// No other step in this process has it.
        std::int64_t number = 0;
    };

    Revision revision;
    std::vector<Step> steps;
    /// How many of the steps are in force.
    std::size_t position = 0;

    static EditHistory startingAt(const DocumentPtr& document) { return {{document, document}}; }

    /// Drops the edits that were undone.
    void add(const Edit& edit, const EditSupport& support);
    /// Undoing applies the list again without its end.
    void moveTo(std::size_t newPosition, const EditSupport& support, const Progress& progress);

    /// Adds edits that were made in another version of the file. Those that do not fit this one are left out,
    /// and given back with the reason.
    QStringList replay(std::span<const Step> earlier, const EditSupport& support, const Progress& progress);
};

} // namespace netloupe
