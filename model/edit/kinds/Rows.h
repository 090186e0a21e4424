#pragma once

#include "model/core/Error.h"
#include "model/edit/EditKind.h"
#include "model/edit/EditText.h"
#include "model/edit/EditWords.h"

namespace netloupe::edit {

using Words = const EditWords&;
using enum EditForm::Heading;
using enum EditParameter::Typed;

template <class Kind, auto... members>
EditKind row(const QString& name, std::type_identity_t<QString (*)(const Kind&)> title,
             std::vector<EditForm> forms)
{
    return {name, Kind(),
            []([[maybe_unused]] Edit& edit) {
                return std::vector<EditField>{&(std::get<Kind>(edit).*members)...};
            },
            [title](const Edit& edit) { return title(std::get<Kind>(edit)); }, std::move(forms)};
}

std::vector<EditKind> tensorRows();
std::vector<EditKind> containerRows();
std::vector<EditKind> modelRows();
std::vector<EditKind> packageRows();

} // namespace netloupe::edit
