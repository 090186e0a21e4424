#pragma once

#include "model/edit/Revision.h"

namespace netloupe {

/// A file's document as it was opened, and a list of edits. The steps block, and throw Error.
struct EditHistory {
    Revision revision;
    std::vector<Edit> edits;
    /// How many of the edits are in force.
    std::size_t position = 0;
    /// For each edit that names a node by its index, what that node computed.
    QStringList nodeOutputs;

    static EditHistory startingAt(const DocumentPtr& document) { return {{document, document}}; }

    /// Drops the edits that were undone.
    void add(const Edit& edit, const EditSupport& support);
    /// Undoing applies the list again without its end.
    void moveTo(std::size_t newPosition, const EditSupport& support, const Progress& progress);

    /// The edits in force, made again in another version of the file. Those that do not fit it are left out,
    /// and go into `misfits` with the reason.
    EditHistory replayedOn(const DocumentPtr& version, const EditSupport& support, QStringList& misfits,
                           const Progress& progress) const;
};

} // namespace netloupe
