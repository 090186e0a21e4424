#include "model/edit/ContainerEditor.h"

#include "model/core/Error.h"
#include "model/core/Locale.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Elements.h"

#include "model/edit/RecordEdits.h"
#include <QRegularExpression>
#include <ranges>

namespace netloupe {
namespace {

template <class Number>
Number parsedNumber(const QString& text)
{
    Number number{};
    parseElement(elementTypeOf<Number>(), text.trimmed(), reinterpret_cast<std::byte*>(&number));
    return number;
}

template <class Number>
std::vector<Number> parsedNumbers(const QString& text)
{
    if constexpr (std::is_floating_point_v<Number>)
        refuseDecimalComma(text);
    std::vector<Number> numbers;
    for (const QString& word : text.split(QRegularExpression(R"([\s,;\[\]()]+)"), Qt::SkipEmptyParts))
        numbers.push_back(parsedNumber<Number>(word));
    return numbers;
}

std::pair<QString, QString> listingOrder(const EntryPtr& entry)
{
    return {naturalSortKey(entry->name), entry->name};
}

} // namespace

void ContainerEditor::replaceField(const RecordField& field, const Tensor& values)
{
    replace(field.records, field.withValues(values));
}

void ContainerEditor::setAnchor(const edit::SetAnchor&)
{
    fail(Tr::tr("Only PopEF metadata has anchors."));
}

void ContainerEditor::setCompression(const edit::SetCompression&)
{
    fail(Tr::tr("Compression can be switched only for PopEF executables, npz members and HDF5 datasets."));
}

void ContainerEditor::arrangeItems(const EntryPtr& entry, std::int64_t count, const ItemOrder& order)
{
    replaceItems(entry, feedOf(count, [items = itemsOf(*entry), order](std::int64_t i) {
                     return items->item(order(i));
                 }));
}

void ContainerEditor::appendItems(const EntryPtr& entry, const FeedPtr& items)
{
    const Tensor& all = entry->tensor;
    const FeedPtr before = itemsOf(*entry);
    const Tensor wanted{all.type, Shape(all.shape.begin() + 1, all.shape.end())};
    // Turns and records are stored one by one, so only they may differ in shape.
    const bool mayDiffer = std::ranges::count(m_document.bundle, entry) > 0 && entry->feed;
    for (std::int64_t i = 0; i < items->count(); ++i) {
        const Tensor item = items->item(i);
        if (item.type != wanted.type || (item.shape != wanted.shape && !mayDiffer))
            fail(Tr::tr("The items of \"%1\" are %2, but a new one is %3."), entry->key,
                 typeAndShapeText(wanted), typeAndShapeText(item));
        if (item.quantization.isSet() && all.quantization.isSet() &&
            (item.quantization.scales != all.quantization.scales ||
             item.quantization.zeroPoints != all.quantization.zeroPoints))
            fail(Tr::tr("A new item has other scales than \"%1\"."), entry->key);
    }
    replaceItems(entry, feedOf(before->count() + items->count(), [before, items](std::int64_t i) {
                     return i < before->count() ? before->item(i) : items->item(i - before->count());
                 }));
}

void ContainerEditor::replaceItems(const EntryPtr& entry, const FeedPtr& items)
{
    if (recordFieldAt(m_document.entries, entry->key))
        failAsField(entry->key);
    const Quantization& quantization = entry->tensor.quantization;
    if (quantization.blocks || (quantization.isPerAxis() && quantization.axis == 0))
        fail(Tr::tr("The items of \"%1\" have scales of their own, so they must stay in place."), entry->key);
    Entry changed = *entry;
    if (items->count() > 0) {
        changed.tensor = stacked(items);
    } else {
        changed.tensor.shape[0] = 0;
        changed.tensor = Tensor::fromArray(Array::zeros(changed.tensor.type, changed.tensor.shape));
    }
    changed.tensor.quantization = quantization;
    changed.feed = entry->feed ? items : nullptr;
    replace(entry, std::move(changed));
}

EntryPtr ContainerEditor::required(const QString& key) const
{
    EntryPtr entry = key.isEmpty() ? nullptr : findEntry(m_document, key);
    if (!entry)
        fail(Tr::tr("There is no tensor or blob \"%1\"."), key);
    return entry;
}

EntryPtr ContainerEditor::requiredTensor(const QString& key) const
{
    constexpr int maxLinks = 16;
    EntryPtr entry = required(key);
    for (int links = 0; links < maxLinks && keyBehind(*entry) != entry->key; ++links)
        entry = required(keyBehind(*entry));
    if (!entry->tensor.hasValues())
        fail("%1: %2", key, entry->unreadable.isEmpty() ? Tr::tr("It is not a tensor.") : entry->unreadable);
    return entry;
}

bool ContainerEditor::holds(ElementType type) const
{
    return kindOf(type) != TypeKind::Opaque && unpackedType(type) == type && m_document.format->holds(type);
}

void ContainerEditor::checkHeld(ElementType type) const
{
    if (!holds(type))
        fail(Tr::tr("The format has no type for %1."), type);
}

Entry ContainerEditor::imported(const Entry& entry, const QString& key) const
{
    if (!entry.unreadable.isEmpty())
        fail("%1: %2", entry.key, entry.unreadable);
    if (key.isEmpty())
        fail(Tr::tr("What is added needs a name."));
    Entry added{.name = key, .key = key, .tensor = entry.tensor, .feed = entry.feed, .bytes = entry.bytes};
    if (!entry.tensor.hasValues() || holds(entry.tensor.type))
        return added;
    const bool isNarrowFloat =
        kindOf(entry.tensor.type) == TypeKind::Float && elementSize(entry.tensor.type) < 4;
    const ElementType wider = isNarrowFloat ? ElementType::Float32 : unpackedType(entry.tensor.type);
    within(entry.key, [&] { checkHeld(wider); });
    added.tensor = converted(entry.tensor, wider);
    added.tensor.quantization = entry.tensor.quantization;
    if (const FeedPtr feed = entry.feed)
        added.feed =
            feedOf(feed->count(), [feed, wider](std::int64_t i) { return converted(feed->item(i), wider); });
    return added;
}

FeedPtr itemsOf(const Entry& entry)
{
    return entry.feed ? entry.feed : firstAxisFeed(entry.tensor);
}

EntryPtr rekeyed(const Entry& entry, const QString& key, const QString& name)
{
    Entry moved = entry;
    moved.key = key;
    moved.name = name;
    if (entry.children) {
        moved.children = [children = entry.children, key] {
            Entries all = children();
            for (EntryPtr& child : all)
                child = rekeyed(*child, key + '/' + child->name, child->name);
            return all;
        };
    }
    return sharedEntry(std::move(moved));
}

void sortByName(Entries& entries)
{
    // The order costs far more to work out than to compare.
    std::vector<std::pair<std::pair<QString, QString>, EntryPtr>> ordered;
    ordered.reserve(entries.size());
    for (const EntryPtr& entry : entries)
        ordered.emplace_back(listingOrder(entry), entry);
    std::ranges::stable_sort(ordered, {}, [](const auto& each) -> const auto& { return each.first; });
    std::ranges::copy(ordered | std::views::values, entries.begin());
}

void insertByName(Entries& entries, const EntryPtr& entry)
{
    entries.insert(std::ranges::upper_bound(entries, listingOrder(entry), {}, listingOrder), entry);
}

void failAsTaken(const QString& key)
{
    fail(Tr::tr("There is a \"%1\" already."), key);
}

AttributeValue parsedLike(const AttributeValue& like, const QString& text)
{
    if (std::holds_alternative<QString>(like))
        return text;
    if (std::holds_alternative<bool>(like))
        return parsedNumber<bool>(text);
    if (std::holds_alternative<std::int64_t>(like))
        return parsedNumber<std::int64_t>(text);
    if (std::holds_alternative<double>(like))
        return parsedNumber<double>(text);
    if (std::holds_alternative<std::vector<std::int64_t>>(like))
        return parsedNumbers<std::int64_t>(text);
    if (std::holds_alternative<std::vector<double>>(like))
        return parsedNumbers<double>(text);
    fail(Tr::tr("Only a text, a number or a list of numbers can be set."));
}

} // namespace netloupe
