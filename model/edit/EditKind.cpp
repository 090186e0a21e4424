#include "model/edit/EditKind.h"

#include "model/edit/kinds/Rows.h"

namespace netloupe {

std::vector<EditKind> editKinds()
{
    std::vector<EditKind> kinds;
    for (const auto rows : {edit::tensorRows, edit::containerRows, edit::modelRows, edit::packageRows})
        std::ranges::move(rows(), std::back_inserter(kinds));
    return kinds;
}

EditKind editKindOf(const Edit& edit)
{
    for (EditKind& kind : editKinds()) {
        if (kind.blank.index() == edit.index())
            return std::move(kind);
    }
    throw std::logic_error("An edit has no row.");
}

EditForm editFormNamed(const QString& name)
{
    for (const EditKind& kind : editKinds()) {
        if (const auto form = std::ranges::find(kind.forms, name, &EditForm::name); form != kind.forms.end())
            return *form;
    }
    throw std::logic_error("There is no edit " + name.toStdString());
}

} // namespace netloupe
