#include "io/formats/hdf5/Hdf5Edits.h"
#include "io/formats/hdf5/SoftLinks.h"
#include "model/core/Error.h"
#include "model/edit/ContainerEditor.h"
#include "model/edit/RecordEdits.h"

namespace netloupe {
namespace {

using StepKind = EntryChanges::Step::Kind;

void setChildren(Entry& group, Entries children)
{
    group.children = [all = std::move(children)] { return all; };
}

/// A group goes without a key when a dataset with an escaped name has it.
QString groupPathOf(const Entry& group)
{
    return group.key.isEmpty() ? group.name : group.key;
}

/// Hands `change` the list in which `key` is or belongs, and makes the groups on the way.
void changeSiblings(Entries& entries, const QString& parent, const QString& key,
                    const std::function<void(Entries&)>& change)
{
    const qsizetype slash = key.indexOf('/', parent.isEmpty() ? 0 : parent.size() + 1);
    if (slash < 0 || std::ranges::count(entries, key, &Entry::key) > 0)
        return change(entries);
    const QString path = key.left(slash);
    auto found = std::ranges::find_if(
        entries, [&](const EntryPtr& each) { return each->children && groupPathOf(*each) == path; });
    const bool isNew = found == entries.end();
    if (isNew ? std::ranges::count(entries, path, &Entry::key) > 0 : !(*found)->kind.isEmpty())
        fail(Tr::tr("\"%1\" is no group, so \"%2\" cannot be put or edited in it."), path, key);
    Entry group = isNew ? Entry{.name = path.section('/', -1), .key = path} : **found;
    Entries children = isNew ? Entries() : group.children();
    changeSiblings(children, path, key, change);
    setChildren(group, std::move(children));
    if (isNew)
        insertByName(entries, sharedEntry(std::move(group)));
    else
        *found = sharedEntry(std::move(group));
}

/// Empty unless all names are plain numbers.
Entries numberedChildren(const EntryPtr& group)
{
    const Entries children =
        group && group->children && group->kind.isEmpty() ? group->children() : Entries();
    const auto isNumbered = [](const EntryPtr& each) {
        return each->name.toInt() >= 0 && toText(each->name.toInt()) == each->name;
    };
    return std::ranges::all_of(children, isNumbered) ? children : Entries();
}

class Hdf5Editor final : public ContainerEditor {
public:
    using ContainerEditor::ContainerEditor;

    void replace(const EntryPtr& entry, Entry changed) override
    {
        if (entry->position < 0)
            return putTensor(entry->key, changed.tensor);
        if (!isRecords())
            return putTensor("value/" + toText(entry->position), changed.tensor);
        if (changed.feed->count() != entry->feed->count())
            fail(Tr::tr("The file has %1 records, and \"%2\" needs an item for each."), entry->feed->count(),
                 entry->key);
        changeRecords([&](Entries& records) {
            for (std::int64_t i = 0; i < std::ssize(records); ++i)
                putInRecord(records[i], entry->position, changed.feed->item(i));
        });
    }

    void replaceField(const RecordField& field, const Tensor& values) override
    {
        const EntryPtr records = required(keyBehind(*field.records));
        if (findAttribute(fieldOf<Attributes>(records->attributes, storageAttribute),
                          QLatin1String("virtual")))
            fail(Tr::tr("\"%1\" is virtual. Edit the datasets that it is made of."), records->key);
        const EntryPtr changed = sharedEntry(RecordField{records, field.members}.withValues(values));
        changeEntry(records->key, [&](EntryPtr& entry) { entry = changed; });
        // Values that are overwritten at once need not be written.
        if (auto& steps = m_changes.steps; !steps.empty() && steps.back().kind == StepKind::PutField &&
                                           steps.back().key == records->key &&
                                           steps.back().members == field.members)
            steps.pop_back();
        m_changes.steps.push_back({.kind = StepKind::PutField,
                                   .key = records->key,
                                   .entry = RecordField{changed, field.members}.entry(),
                                   .members = field.members});
        showThroughLinks(m_document.entries, *changed, m_changes.steps);
    }

    void add(const edit::AddEntries& edit) override
    {
        forEachEntry(edit.entries, [&](const EntryPtr& given) {
            if (given->children && given->key.isEmpty())
                return;
            Entry entry = imported(*given, checkedPath(edit.group + '/' + given->key));
            entry.name = entry.key.section('/', -1);
            if (!given->children && !entry.tensor.hasValues())
                fail("%1: %2", given->key, Tr::tr("It is not a tensor."));
            entry.attributes = given->attributes;
            std::erase_if(entry.attributes,
                          [](const Attribute& each) { return each.name == QLatin1String(storageAttribute); });
            if (given->children) {
                // Groups of one name are merged.
                if (const EntryPtr present = findEntry(m_document, entry.key); present && present->children)
                    return;
                setChildren(entry, {});
            }
            const EntryPtr added = sharedEntry(std::move(entry));
            insert(added);
            m_changes.steps.push_back({StepKind::Put, added->key, added});
        });
    }

    /// A name without a slash stays in its group.
    void rename(const QString& givenKey, const QString& name) override
    {
        const EntryPtr entry = required(givenKey);
        const QString key = entry->key;
        if (entry->position >= 0) {
            if (name != key && findEntry(m_document, name))
                failAsTaken(name);
            if (!topEntry("name"))
                add({{sharedEntry({.key = "name", .children = [] { return Entries(); }})}});
            return putAttributeAt("name", {toText(entry->position), name});
        }
        const QString path = checkedPath(name.contains('/') ? name : key.chopped(entry->name.size()) + name);
        if (path == key)
            return;
        if (path.startsWith(key + '/'))
            fail(Tr::tr("\"%1\" cannot be moved into itself."), key);
        erase(key);
        insert(rekeyed(*entry, path, path.section('/', -1)));
        m_changes.steps.push_back({.kind = StepKind::Move, .key = key, .newKey = path});
    }

    void remove(const QString& key) override
    {
        const EntryPtr entry = required(key);
        if (entry->position >= 0 && isRecords())
            fail(Tr::tr("\"%1\" lies in every record, and later inputs would shift. Copy the others to a new "
                        "file instead."),
                 key);
        const QString path = pathOf(*entry);
        erase(path);
        m_changes.steps.push_back({StepKind::Remove, path});
    }

    void setAttribute(const edit::SetAttribute& edit) override
    {
        const EntryPtr entry = edit.key.isEmpty() ? nullptr : required(edit.key);
        const bool isScale = QStringList{"scale", "zero_point", "quantized_dimension"}.contains(edit.name);
        const QString family = edit.name.section('.', 0, 0);
        if (edit.name.startsWith("netloupe_") ||
            (entry ? (!entry->children && (family == QLatin1String(storageAttribute) || family == "enum")) ||
                         (isScale && entry->tensor.quantization.isSet())
                   : edit.name == "layout" && !m_document.bundle.empty()))
            fail(Tr::tr("This says how the values are stored, and cannot be set."));
        if (entry &&
            (entry->kind == "link" || !entry->unreadable.isEmpty() || (entry->position >= 0 && isRecords())))
            fail(Tr::tr("\"%1\" takes no attributes."), edit.key);
        const Attributes& present = entry ? entry->attributes : m_document.attributes;
        const auto found = std::ranges::find(present, edit.name, &Attribute::name);
        const Attribute attribute{edit.name, found == present.end() ? guessedValue(edit.text)
                                                                    : parsedLike(found->value, edit.text)};
        putAttributeAt(entry ? pathOf(*entry) : QString(), attribute);
    }

    void setCompression(const edit::SetCompression& edit) override
    {
        const EntryPtr given = requiredTensor(edit.key);
        if (given->position >= 0 && isRecords())
            fail(Tr::tr("\"%1\" lies in every record. Choose one record's dataset."), edit.key);
        if (given->tensor.shape.empty())
            fail(Tr::tr("HDF5 cannot compress a scalar."));
        changeEntry(pathOf(*given), [&](EntryPtr& entry) {
            const auto storage = fieldOf<Attributes>(entry->attributes, storageAttribute);
            const QStringList filters = fieldOf<QString>(storage, "filters").split(", ", Qt::SkipEmptyParts);
            const bool hasChecksum = filters.contains("fletcher32");
            if (edit.isCompressed ? filters.contains("deflate") : filters.size() == (hasChecksum ? 1 : 0))
                return;
            Attributes newStorage = storage;
            QStringList newFilters;
            if (edit.isCompressed)
                newFilters << "deflate";
            if (hasChecksum)
                newFilters << "fletcher32";
            putAttribute(newStorage, {"filters", newFilters.join(", ")});
            Entry changed = *entry;
            putAttribute(changed.attributes, {storageAttribute, newStorage});
            const EntryPtr old = std::exchange(entry, sharedEntry(std::move(changed)));
            m_changes.steps.push_back(
                {.key = old->key, .entry = entry, .replaced = old, .isCompressed = edit.isCompressed});
        });
    }

    /// Records move and go as a whole, so that the inputs of one run stay together.
    void arrangeItems(const EntryPtr& entry, std::int64_t count, const ItemOrder& order) override
    {
        if (entry->position < 0 || !isRecords())
            return ContainerEditor::arrangeItems(entry, count, order);
        changeRecords([&](Entries& records) {
            Entries arranged;
            std::vector<EntryChanges::Step> arrivals;
            for (std::int64_t i = 0; i < count; ++i) {
                const EntryPtr record = std::exchange(records[order(i)], nullptr);
                const QString key = "value/" + toText(i);
                arranged.push_back(rekeyed(*record, key, toText(i)));
                if (record->key == key)
                    continue;
                m_changes.steps.push_back({.kind = StepKind::Move, .key = record->key, .newKey = key + '~'});
                arrivals.push_back({.kind = StepKind::Move, .key = key + '~', .newKey = key});
            }
            std::erase(records, nullptr);
            for (const EntryPtr& record : records)
                m_changes.steps.push_back({StepKind::Remove, record->key});
            m_changes.steps.insert(m_changes.steps.end(), arrivals.begin(), arrivals.end());
            records = arranged;
        });
    }

    /// As in a run, the other feeds of the records repeat their last item.
    void appendItems(const EntryPtr& entry, const FeedPtr& items) override
    {
        if (entry->position < 0 || !isRecords())
            return ContainerEditor::appendItems(entry, items);
        changeRecords([&](Entries& records) {
            const Entries last = numberedChildren(records.back());
            for (std::int64_t i = 0; i < items->count(); ++i) {
                const Tensor item = items->item(i);
                if (item.type != entry->tensor.type)
                    fail(Tr::tr("The items of \"%1\" are %2, but a new one is %3."), entry->key,
                         entry->tensor.type, item.type);
                const QString number = toText(records.back()->name.toLongLong() + 1);
                EntryPtr record = rekeyed(*groupEntry(number, {}), "value/" + number, number);
                for (const EntryPtr& each : last)
                    putInRecord(record, each->name.toInt(),
                                each->name.toInt() == entry->position ? item : each->tensor);
                records.push_back(record);
            }
        });
    }

    void finish() override
    {
        if (!m_touchesLayout)
            return;
        if (!m_document.bundle.empty())
            std::erase_if(m_document.attributes, [](const Attribute& each) { return each.name == "layout"; });
        m_document.bundle.clear();
        const Entries values = numberedChildren(topEntry("value"));
        const bool hasRecords = !values.empty() && values[0]->children;
        const EntryPtr names = topEntry("name");
        UniqueKeys keys;
        for (const EntryPtr& first : hasRecords ? numberedChildren(values[0]) : values) {
            Entry entry = hasRecords && first->tensor.hasValues()
                              ? *feedEntry({}, recordFeed(values, first->name))
                              : *first;
            entry.name = names ? fieldOf<QString>(names->attributes, qPrintable(first->name)) : QString();
            if (entry.name.isEmpty())
                entry.name = (hasRecords ? "value/*/" : "value/") + first->name;
            entry.key = keys.take(entry.name);
            entry.position = first->name.toInt();
            m_document.bundle.push_back(sharedEntry(std::move(entry)));
        }
        if (!m_document.bundle.empty())
            m_document.attributes.push_back(
                {"layout", hasRecords ? Tr::tr("ONE, records") : Tr::tr("ONE, one sample")});
    }

private:
    QString keyBehind(const Entry& entry) const override { return keyBehindLink(entry, m_changes.steps); }

    static AttributeValue guessedValue(const QString& text)
    {
        bool isNumber = false;
        if (const std::int64_t whole = text.toLongLong(&isNumber); isNumber && toText(whole) == text)
            return whole;
        if (const double number = text.toDouble(&isNumber); isNumber && toText(number) == text)
            return number;
        return text;
    }

    static QString checkedPath(const QString& key)
    {
        const QStringList parts = key.split('/', Qt::SkipEmptyParts);
        if (parts.isEmpty() || parts.size() > 64 || parts.contains(".") || key.contains(QChar()))
            fail(Tr::tr("The format cannot hold the key \"%1\"."), key);
        return parts.join('/');
    }

    static QString pathOf(const Entry& entry)
    {
        return entry.position < 0 ? entry.key : "value/" + toText(entry.position);
    }

    static FeedPtr recordFeed(const Entries& records, const QString& position)
    {
        return feedOf(std::ssize(records), [records, position](std::int64_t index) {
            for (const EntryPtr& item : numberedChildren(records[index])) {
                if (item->name == position && item->tensor.hasValues())
                    return item->tensor;
            }
            fail("/%1/%2: %3", records[index]->key, position, Tr::tr("It is not a tensor."));
        });
    }

    EntryPtr topEntry(const QString& key) const
    {
        const auto found = std::ranges::find(m_document.entries, key, &Entry::key);
        return found == m_document.entries.end() ? nullptr : *found;
    }

    bool isRecords() const
    {
        return !m_document.bundle.empty() && topEntry("value")->children().front()->children;
    }

    void changeAround(const QString& key, const std::function<void(Entries&)>& change)
    {
        if (const QString top = key.section('/', 0, 0); top == "value" || top == "name") {
            const EntryPtr values = topEntry("value");
            if (values && findAttribute(values->attributes, QLatin1String("rawData")))
                fail(Tr::tr("ONE's raw records cannot be edited. Copy the feeds to another file first."));
            m_touchesLayout = true;
        }
        changeSiblings(m_document.entries, {}, key, change);
    }

    void changeEntry(const QString& key, const std::function<void(EntryPtr&)>& change)
    {
        changeAround(key, [&](Entries& siblings) {
            const auto found = std::ranges::find(siblings, key, &Entry::key);
            if (found == siblings.end())
                fail(Tr::tr("There is no tensor or blob \"%1\"."), key);
            change(*found);
            std::erase(siblings, nullptr);
        });
    }

    void changeRecords(const std::function<void(Entries&)>& change)
    {
        changeEntry("value", [&](EntryPtr& values) {
            Entry group = *values;
            Entries records = group.children();
            change(records);
            setChildren(group, std::move(records));
            values = sharedEntry(std::move(group));
        });
    }

    void insert(const EntryPtr& entry)
    {
        changeAround(entry->key, [&](Entries& siblings) {
            if (std::ranges::any_of(siblings,
                                    [&](const EntryPtr& each) { return groupPathOf(*each) == entry->key; }))
                failAsTaken(entry->key);
            insertByName(siblings, entry);
        });
    }

    void erase(const QString& key)
    {
        changeEntry(key, [](EntryPtr& entry) { entry = nullptr; });
    }

    EntryPtr withTensor(const EntryPtr& entry, const Tensor& tensor)
    {
        Entry changed = *entry;
        changed.tensor = tensor;
        changed.feed = entry->feed ? firstAxisFeed(tensor) : nullptr;
        const EntryPtr result = sharedEntry(std::move(changed));
        // Values that are overwritten at once need not be written.
        if (auto& steps = m_changes.steps;
            !steps.empty() && steps.back().kind == StepKind::Put && steps.back().key == entry->key)
            steps.back().entry = result;
        else
            steps.push_back({StepKind::Put, entry->key, result, entry});
        return result;
    }

    void putTensor(const QString& key, const Tensor& tensor)
    {
        EntryPtr target;
        changeEntry(key, [&](EntryPtr& entry) { target = entry = withTensor(entry, tensor); });
        showThroughLinks(m_document.entries, *target, m_changes.steps);
    }

    void putInRecord(EntryPtr& record, int position, const Tensor& tensor)
    {
        if (!record->children || !tensor.hasValues())
            fail(Tr::tr("The record \"%1\" is incomplete."), record->key);
        Entry group = *record;
        Entries items = group.children();
        const QString key = group.key + '/' + toText(position);
        if (const auto found = std::ranges::find(items, key, &Entry::key); found != items.end()) {
            *found = withTensor(*found, tensor);
        } else {
            const EntryPtr item = sharedEntry({.name = toText(position), .key = key, .tensor = tensor});
            insertByName(items, item);
            m_changes.steps.push_back({StepKind::Put, key, item});
        }
        setChildren(group, std::move(items));
        record = sharedEntry(std::move(group));
    }

    void putAttributeAt(const QString& key, const Attribute& attribute)
    {
        m_changes.steps.push_back({.kind = StepKind::SetAttribute, .key = key, .attribute = attribute});
        if (key.isEmpty())
            return putAttribute(m_document.attributes, attribute);
        EntryPtr target;
        changeEntry(key, [&](EntryPtr& entry) {
            Entry changed = *entry;
            putAttribute(changed.attributes, attribute);
            target = entry = sharedEntry(std::move(changed));
        });
        if (target->tensor.hasValues())
            showThroughLinks(m_document.entries, *target, m_changes.steps, {attribute});
    }

    /// Whether the edit reaches the groups in which ONE keeps inputs and outputs.
    bool m_touchesLayout = false;
};

} // namespace

bool canSwitchHdf5Compression(const Entry& entry, bool toCompressed)
{
    const auto filters = fieldOf<QString>(fieldOf<Attributes>(entry.attributes, storageAttribute), "filters");
    return entry.tensor.hasValues() && !entry.tensor.shape.empty() &&
           (toCompressed ? !filters.contains("deflate") : !filters.isEmpty() && filters != "fletcher32");
}

std::unique_ptr<ContainerEditor> hdf5Editor(Document& document, EntryChanges& changes)
{
    return std::make_unique<Hdf5Editor>(document, changes);
}

} // namespace netloupe
