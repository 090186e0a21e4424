#pragma once

#include "model/edit/Edit.h"

// One row for each kind of edit, in kinds/. The flags of `edit`, the window's dialogs, the history and the
// journal all read it.
namespace netloupe {

class EditWords;

struct EditParameter {
    enum class Typed : std::uint8_t {
        AsItIs,
        /// A dialog drops the spaces around it.
        Trimmed,
        /// One item on each line, since a key may hold any other separator.
        Lines,
    };

    /// What the usage line calls it; empty if only a dialog asks for it.
    QString word;
    /// A dialog's label and placeholder.
    QString label;
    QString hint;
    Typed typed = Typed::AsItIs;
};

/// One way to ask for an edit in words.
struct EditForm {
    enum class Heading : std::uint8_t { Tensors, Containers, Models, Packages };

    /// With `--` before it, its flag.
    QString name;
    std::vector<EditParameter> parameters;
    /// Gets a word for each parameter. Throws Error.
    Edit (*parse)(const EditWords&) = nullptr;
    Heading heading = Heading::Tensors;
    /// For `edit --help`; empty if it is no flag.
    QString help;
    /// The title of its dialog, if it has one.
    QString action;
    /// Set where the flag adds to the edit before it, if that is of the same kind.
    void (*extend)(Edit& earlier, const EditWords&) = nullptr;
};

using EditField = std::variant<QString*, QStringList*, bool*, int*, std::int64_t*, double*, ElementType*,
                               Shape*, std::vector<float>*, Slice*, PackagePort*, Tensor*,
                               std::vector<Tensor>*, FeedPtr*, BytesPtr*>;

struct EditKind {
    /// Journals store it, so it never changes.
    QString name;
    /// With all fields at their defaults.
    Edit blank;
    /// In the order in which journals store them. A new one goes last.
    std::vector<EditField> (*fieldsOf)(Edit&) = nullptr;
    /// A few words for the history.
    std::function<QString(const Edit&)> title;
    /// The inverse of parsing: the flags of `edit` that ask for it. Empty if it holds data from elsewhere.
    std::function<QStringList(const Edit&)> flags;
    std::vector<EditForm> forms;
};

/// In the language of the moment.
std::vector<EditKind> editKinds();
EditKind editKindOf(const Edit& edit);
EditForm editFormNamed(const QString& name);

} // namespace netloupe
