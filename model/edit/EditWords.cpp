#include "model/edit/EditWords.h"

#include "model/analysis/SliceText.h"
#include "model/core/Error.h"
#include "model/input/InputRecipe.h"

#include "model/document/Records.h"
#include "model/edit/RecordEdits.h"
#include <QFileInfo>

namespace netloupe {

bool EditWords::isYes(qsizetype index) const
{
    return parseValues(ElementType::Bool, {}, {m_words[index]}).toDoubles()[0] != 0;
}

PackagePort EditWords::port(qsizetype index) const
{
    const QStringList fields = m_words[index].split(':');
    if (fields.size() != 3)
        fail(Tr::tr("\"%1\" is not a port such as 0:0:0 (model, subgraph, position)."), m_words[index]);
    const Array numbers = parseValues(ElementType::Int32, {3}, fields);
    return {numbers.as<int>()[0], numbers.as<int>()[1], numbers.as<int>()[2]};
}

bool EditWords::isTyped(qsizetype index) const
{
    return m_words[index].contains('=') && !QFileInfo::exists(m_words[index].section(':', 0, 0));
}

EntryPtr EditWords::tensor(qsizetype index) const
{
    const QString& text = m_words[index];
    if (isTyped(index)) {
        if (const InputSpec typed = parseInput(text); typed.values)
            return tensorEntry(typed.name, Tensor::fromArray(*typed.values));
    }
    const EditSources::Found source = sources().open(text.startsWith('@') ? text.mid(1) : text, true);
    InputRecipe chosen;
    chosen.setData(*source.document, source.entry);
    if (!chosen.entry->tensor.hasValues())
        fail(Tr::tr("\"%1\" is not a tensor."), text);
    return chosen.entry;
}

Slice EditWords::slice(const QString& text) const
{
    const EntryPtr entry = findEntry(m_document, m_words[0]);
    if (const Entries fields = tabledFieldsOf(entry); !fields.empty())
        return parseSlice(text, recordTableOf(fields).cells.shape).slice;
    if (!entry || !entry->tensor.hasValues())
        fail(Tr::tr("There is no tensor or constant \"%1\"."), m_words[0]);
    return parseSlice(text, entry->tensor.shape).slice;
}

} // namespace netloupe
