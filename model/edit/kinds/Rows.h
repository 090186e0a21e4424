#pragma once

#include "model/core/Error.h"
#include "model/edit/EditKind.h"
#include "model/edit/EditText.h"
#include "model/edit/EditWords.h"

namespace netloupe::edit {

using Words = const EditWords&;
using enum EditForm::Heading;
using enum EditParameter::Typed;

/// For an edit that words cannot hold.
constexpr std::nullptr_t holdsData = nullptr;

template <class... Arguments>
QStringList flag(const char* name, const Arguments&... arguments)
{
    return {name, toText(arguments)...};
}

/// The flag once for each of the words.
QStringList repeatedFlag(const char* name, const QStringList& words);
QString yesOrNo(bool isYes);
QString slicingOf(const Slice& slice);

template <class Number>
QString commaList(const std::vector<Number>& numbers)
{
    QStringList words;
    for (const Number number : numbers)
        words << toText(number);
    return words.join(',');
}

template <class Kind, auto... members>
EditKind row(const QString& name, std::type_identity_t<QString (*)(const Kind&)> title,
             std::type_identity_t<QStringList (*)(const Kind&)> flags, std::vector<EditForm> forms)
{
    return {name,
            Kind(),
            []([[maybe_unused]] Edit& edit) {
                return std::vector<EditField>{&(std::get<Kind>(edit).*members)...};
            },
            [title](const Edit& edit) { return title(std::get<Kind>(edit)); },
            [flags](const Edit& edit) { return flags ? flags(std::get<Kind>(edit)) : QStringList(); },
            std::move(forms)};
}

std::vector<EditKind> tensorRows();
std::vector<EditKind> containerRows();
std::vector<EditKind> modelRows();
std::vector<EditKind> packageRows();

} // namespace netloupe::edit
