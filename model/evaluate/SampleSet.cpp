#include "model/evaluate/SampleSet.h"

#include "model/core/Error.h"
#include "model/document/Bundle.h"
#include "model/evaluate/SampleTable.h"
#include "model/input/ImageFit.h"
#include "model/tensor/NamedFeed.h"

#include <QDir>
#include <QRegularExpression>

namespace netloupe {
namespace {

/// The first that there is, in any letter case.
QString subfolderNamed(const QDir& folder, const QStringList& names)
{
    const QStringList found = folder.entryList(names, QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
    return found.isEmpty() ? QString() : folder.filePath(found[0]);
}

QString picturesOf(const QDir& folder)
{
    const QString inner = subfolderNamed(folder, {"images", "JPEGImages", "img", "imgs"});
    return inner.isEmpty() ? folder.path() : inner;
}

QString onlyFileLike(const QDir& folder, const QStringList& patterns)
{
    const QStringList found = folder.entryList(patterns, QDir::Files, QDir::Name);
    return found.size() == 1 ? folder.filePath(found[0]) : QString();
}

/// Where labelling tools put the answers for these pictures; empty if there is nothing.
QString answersNear(const QString& pictures, const QStringList& names)
{
    static const QRegularExpression imagesPart(R"(^(.*)/(?:images|JPEGImages|imgs?)(/[^/]+)?$)",
                                               QRegularExpression::CaseInsensitiveOption);
    const QDir folder(pictures);
    const bool hasClassFolders = names.value(0).contains('/');
    if (std::ranges::any_of(
            names, [&](const QString& name) { return folder.exists(name.section('.', 0, -2) + ".txt"); }))
        return pictures;
    QStringList places{pictures};
    if (const QRegularExpressionMatch match = imagesPart.match(QDir::cleanPath(folder.absolutePath()));
        match.hasMatch()) {
        const QDir root(match.captured(1));
        if (const QString beside = subfolderNamed(root, {"labels", "masks", "SegmentationClass"});
            !beside.isEmpty() && QFileInfo(beside + match.captured(2)).isDir())
            return beside + match.captured(2);
        places << root.path() << subfolderNamed(root, {"annotations"});
    }
    for (const QString& place : hasClassFolders ? QStringList() : places) {
        for (const QStringList& patterns : {QStringList{"*.json"}, QStringList{"*.csv", "*.tsv"}}) {
            if (const QString file = place.isEmpty() ? QString() : onlyFileLike(place, patterns);
                !file.isEmpty())
                return file;
        }
    }
    return {};
}

/// Sounds or tensors, in the folder or in one for each class.
QStringList sampleFilesIn(const QDir& folder)
{
    const QStringList patterns{"*.wav", "*.flac", "*.ogg", "*.mp3", "*.npy", "*.bin", "*.raw"};
    QStringList files = folder.entryList(patterns, QDir::Files, QDir::Name);
    for (const QString& inner :
         files.isEmpty() ? folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name) : QStringList()) {
        for (const QString& name : QDir(folder.filePath(inner)).entryList(patterns, QDir::Files, QDir::Name))
            files << inner + '/' + name;
    }
    return files;
}

void addProblems(const Document& document, SampleSet& set)
{
    for (const Problem& problem : document.problems)
        set.notes << document.path + ": " + problem.message;
}

SampleSet setOfFolder(const QString& path, const QString& answersPath, const SampleFiles& files)
{
    SampleSet set{.folder = picturesOf(path), .answersPath = answersPath};
    DocumentPtr document;
    try {
        document = files.open(set.folder).first;
    } catch (const Error&) {
        if (set.files = sampleFilesIn(set.folder); set.files.isEmpty())
            throw;
    }
    if (document)
        set.entries = document->bundle.empty() ? tensorsOf(*document) : document->bundle;
    if (set.answersPath.isEmpty())
        set.answersPath = answersNear(
            set.folder, set.entries.empty() ? set.files : NamedFeed::namesOf(set.entries[0]->feed));
    if (document && set.answersPath.isEmpty())
        addProblems(*document, set);
    return set;
}

std::int64_t lengthOf(const Entry& entry)
{
    return entry.tensor.shape.empty() ? 0 : entry.tensor.shape[0];
}

Shape itemShapeIn(const Entry& entry)
{
    return {entry.tensor.shape.begin() + (entry.tensor.shape.empty() ? 0 : 1), entry.tensor.shape.end()};
}

/// Tells samples from answers among the tensors of an archive, by their shapes and then by their names.
class ArchiveSorter {
public:
    ArchiveSorter(const Document& document, bool usesTraining)
        : m_document(document), m_usesTraining(usesTraining)
    {
        m_tensors = document.bundle.empty() ? tensorsOf(document) : document.bundle;
    }

    EntryPtr samplesFor(const Value& input, QStringList& notes) const
    {
        Entries fitting = thoseThat(m_tensors, [&](const Entry& entry) {
            const Shape item = itemShapeIn(entry);
            return isNumeric(entry.tensor.type) && !isNamedAsAnswers(entry) &&
                   (elementCount(item) == input.tensor.count() ||
                    !input.openDimensions.mid(1).join(QString()).isEmpty() ||
                    (takesImage(input) && imageLayoutOf(item)));
        });
        narrow(fitting,
               [&](const Entry& entry) { return elementCount(itemShapeIn(entry)) == input.tensor.count(); });
        narrow(fitting, [](const Entry& entry) { return elementCount(itemShapeIn(entry)) > 1; });
        const std::size_t alike = fitting.size();
        for (const char* part : {m_usesTraining ? "calib|train" : "test", "val"})
            narrow(fitting, [&](const Entry& entry) {
                return entry.key.contains(
                    QRegularExpression(part, QRegularExpression::CaseInsensitiveOption));
            });
        if (fitting.size() != 1)
            fail(
                fitting.empty()
                    ? Tr::tr("None of its tensors holds samples for the input %1. It has %2.")
                    : Tr::tr(
                          "Several of its tensors could hold the samples for %1. Name one, as FILE:KEY: %2."),
                declaredText(input), listOf(fitting.empty() ? m_tensors : fitting));
        if (alike > 1)
            notes << formatted(Tr::tr("The samples are taken from \"%1\"."), fitting[0]->key);
        return fitting[0];
    }

    /// Null if there are none, or several.
    EntryPtr answersFor(const Entries& samples, QStringList& notes) const
    {
        const Entry& first = **std::ranges::max_element(
            samples, {}, [](const EntryPtr& entry) { return entry ? lengthOf(*entry) : -1; });
        Entries fitting = thoseThat(m_tensors, [&](const Entry& entry) {
            const bool isUsed = std::ranges::any_of(
                samples, [&](const EntryPtr& used) { return used && used->key == entry.key; });
            return !isUsed && lengthOf(entry) == lengthOf(first) && lengthOf(entry) > 1 &&
                   (isNamedAsAnswers(entry) ||
                    (elementCount(itemShapeIn(entry)) == 1 && kindOf(entry.tensor.type) != TypeKind::Float));
        });
        for (const char* part : {"test", "val", "train"})
            narrow(fitting, [&](const Entry& entry) {
                return entry.key.contains(part, Qt::CaseInsensitive) ==
                       first.key.contains(part, Qt::CaseInsensitive);
            });
        narrow(fitting, isNamedAsAnswers);
        if (fitting.size() > 1)
            notes << formatted(
                Tr::tr("Several tensors could hold the true classes. Name one (--truth %1:KEY): %2."),
                m_document.path, listOf(fitting));
        return fitting.size() == 1 ? fitting[0] : nullptr;
    }

    QStringList classNames(const EntryPtr& answers) const
    {
        constexpr std::int64_t maxNames = 1 << 20;
        QStringList names;
        for (const EntryPtr& entry : m_tensors) {
            if (!names.isEmpty() || entry == answers || entry->tensor.type != ElementType::String ||
                entry->tensor.count() > maxNames ||
                !entry->key.contains(QRegularExpression("class|label|categor|target",
                                                        QRegularExpression::CaseInsensitiveOption)) ||
                (answers && lengthOf(*entry) == lengthOf(*answers)))
                continue;
            for (const QByteArray& name : entry->tensor.read().strings)
                names << QString::fromUtf8(name);
        }
        return names;
    }

private:
    static bool isNamedAsAnswers(const Entry& entry)
    {
        static const QRegularExpression telling(
            "label|class|target|truth|mask|(?<![a-z])(y|gt)(?![a-z])|^y(test|train|val)",
            QRegularExpression::CaseInsensitiveOption);
        return entry.key.section('/', -1).contains(telling);
    }

    template <class Test>
    static Entries thoseThat(Entries entries, const Test& test)
    {
        std::erase_if(entries,
                      [&](const EntryPtr& entry) { return !entry->tensor.hasValues() || !test(*entry); });
        return entries;
    }

    template <class Test>
    static void narrow(Entries& entries, const Test& test)
    {
        if (Entries fewer = thoseThat(entries, test); !fewer.empty())
            entries = std::move(fewer);
    }

    static QString listOf(const Entries& entries)
    {
        QStringList words;
        for (const EntryPtr& entry : std::span(entries).first(std::min<std::size_t>(entries.size(), 8)))
            words << entry->key + ' ' + typeAndShapeText(entry->tensor);
        return words.join(", ");
    }

    const Document& m_document;
    bool m_usesTraining;
    Entries m_tensors;
};

} // namespace

SampleSet SampleSet::open(const QString& path, std::span<const Port> inputs, const SampleFiles& files,
                          bool usesTraining)
{
    const QFileInfo file(path);
    const QString extension = file.isFile() ? file.suffix().toLower() : QString();
    const bool isTable = extension == "csv" || extension == "tsv" || extension == "txt";
    if (inputs.empty())
        fail(Tr::tr("The model has no input."));
    if (file.isDir() || extension == "json" ||
        (isTable && within(path, [&] { return namesFiles(*files.bytesOf(path)); }))) {
        const QDir around = file.dir();
        const bool isInAnnotations = around.dirName().compare("annotations", Qt::CaseInsensitive) == 0;
        SampleSet set = setOfFolder(file.isDir()      ? path
                                    : isInAnnotations ? QDir::cleanPath(around.absoluteFilePath(".."))
                                                      : around.path(),
                                    file.isDir() ? QString() : path, files);
        set.entries.resize(inputs.size());
        return set;
    }

    const auto [document, named] = files.open(path);
    SampleSet set;
    if (document->format->is(Format::Table) && inputs.size() == 1)
        return within(path, [&, &document = document] { return setOfTable(*document, inputs[0].value); });
    if (holdsNetwork(*document))
        fail(Tr::tr("%1 is a model, and holds no samples."), path);
    addProblems(*document, set);
    const ArchiveSorter sorter(*document, usesTraining);
    set.entries = named ? Entries{named} : bindBundle(*document, inputs).entries;
    set.entries.resize(inputs.size());
    // A picture's palette indices, or a sound, are for the first input.
    if (const Entries& own = document->entries;
        !named && !own.empty() && (own[0]->kind == "image" || own[0]->kind == "sound")) {
        set.entries[0] = own[0];
        return set;
    }
    if (std::ranges::count(set.entries, nullptr) == std::ssize(set.entries))
        set.entries[0] = within(path, [&] { return sorter.samplesFor(inputs[0].value, set.notes); });
    set.answers = sorter.answersFor(set.entries, set.notes);
    set.classNames = sorter.classNames(set.answers);
    return set;
}

} // namespace netloupe
