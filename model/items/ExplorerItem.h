#pragma once

#include "model/run/RunResult.h"
#include "model/workspace/Selection.h"

namespace netloupe {

/// A row of the explorer: what it stands for, how it reads, and what lies below it.
struct ExplorerItem {
    enum class Kind : std::uint8_t {
        File,
        Model,
        Graph,
        Inputs,
        Outputs,
        Operators,
        Weights,
        Activations,
        /// A part of a long list, which ExplorerModel fills.
        Page,
        Node,
        Value,
        Entry,
        Run,
        RunValue,
    };

    Kind kind = Kind::File;
    Selection selection;

    QString text() const;
    /// A type and shape, a count or a size.
    QString detail() const;
    /// The name of its icon.
    QString icon() const;
    /// Headings such as "Weights" only hold other rows.
    bool isHeading() const { return kind >= Kind::Inputs && kind <= Kind::Page; }

    bool mayHaveChildren() const;
    /// Whether children() may read the file.
    bool readsChildren() const { return kind == Kind::Entry && selection.entry->children; }
    /// Whether children() belongs in a job for that reason or for its length.
    bool isSlowToList() const;
    std::vector<ExplorerItem> children(const RunResultPtr& run) const;
    /// Whether the row for `target` may lie below this one.
    bool mayContain(const Selection& target) const;
};

} // namespace netloupe
