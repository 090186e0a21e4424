#include "model/evaluate/Answers.h"

#include "model/core/Error.h"
#include "model/core/TextFile.h"
#include "model/table/TableCells.h"
#include "model/table/Words.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPolygonF>
#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace netloupe {
namespace {

constexpr std::int64_t maxCocoBytes = 512 << 20;
constexpr std::int64_t maxYoloBytes = 16 << 20;

QString foldedFileName(QString path)
{
    return foldedWord(path.replace('\\', '/').section('/', -1));
}

/// An id may be a number or a text.
QString idOf(const QJsonValue& id)
{
    return id.isDouble() ? toText(id.toDouble()) : id.toString();
}

QString withoutExtension(const QString& path)
{
    const qsizetype dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') ? path.left(dot) : path;
}

QJsonObject cocoObjectOf(const ByteSource& json)
{
    const QByteArray text = textOfFile(json, maxCocoBytes).toUtf8();
    QJsonParseError error;
    const QJsonObject all = QJsonDocument::fromJson(text, &error).object();
    if (error.error != QJsonParseError::NoError)
        fail(Tr::tr("Line %1: %2."), text.left(error.offset).count('\n') + 1, error.errorString());
    if (!all["images"].isArray() || !all["annotations"].isArray())
        fail(Tr::tr(
            "COCO's annotations have the lists \"images\" and \"annotations\", and this file has not."));
    return all;
}

TrueBox cocoBoxOf(const QJsonObject& annotation, QSizeF picture)
{
    const QJsonArray numbers = annotation["bbox"].toArray();
    const auto isUsable = [](const QJsonValue& number) {
        return number.isDouble() && std::abs(number.toDouble()) < 1e9;
    };
    if (numbers.size() != 4 || !std::all_of(numbers.begin(), numbers.end(), isUsable) ||
        !isUsable(annotation["category_id"]))
        fail(Tr::tr("It needs a \"bbox\" of four numbers and a \"category_id\"."));
    return {{numbers[0].toDouble() / picture.width(), numbers[1].toDouble() / picture.height(),
             numbers[2].toDouble() / picture.width(), numbers[3].toDouble() / picture.height()},
            annotation["category_id"].toInteger(),
            annotation["iscrowd"].toBool() || annotation["iscrowd"].toInt() != 0};
}

Tensor maskIn(const QString& path, const SampleFiles& files)
{
    const DocumentPtr document = files.open(path).first;
    // A picture with a palette has its indices after its colours.
    if (document->entries.empty() || !document->entries.back()->tensor.hasValues())
        fail(Tr::tr("%1 holds no tensor."), path);
    return document->entries.back()->tensor;
}

} // namespace

Answers cocoAnswers(const ByteSource& json, const QStringList& pictures, const FeedPtr& pixels)
{
    const QJsonObject all = cocoObjectOf(json);
    QHash<QString, std::int64_t> itemOfName;
    for (qsizetype item = 0; item < pictures.size(); ++item)
        itemOfName[foldedFileName(pictures[item])] = item;
    if (itemOfName.size() < pictures.size())
        fail(Tr::tr("Two pictures have one name, so their annotations cannot be told apart."));

    Answers answers{.task = Task::Boxes, .boxes = std::vector<std::vector<TrueBox>>(pictures.size())};
    QHash<QString, std::pair<std::int64_t, QSizeF>> images;
    const QJsonArray listed = all["images"].toArray();
    for (const QJsonValue entry : listed) {
        const std::int64_t item = itemOfName.value(foldedFileName(entry["file_name"].toString()), -1);
        QSizeF size(entry["width"].toDouble(), entry["height"].toDouble());
        if (item >= 0 && size.isEmpty()) {
            const Shape shape = pixels->item(item).shape;
            size = QSizeF(double(shape.at(1)), double(shape.at(0)));
        }
        images[idOf(entry["id"])] = {item, size};
        if (item >= 0)
            answers.items.push_back(item);
    }
    std::ranges::sort(answers.items);
    answers.items.erase(std::ranges::unique(answers.items).begin(), answers.items.end());
    if (answers.items.empty())
        fail(Tr::tr("It names none of the pictures, such as %1."), pictures.value(0));
    if (std::ssize(answers.items) < pictures.size())
        answers.notes << formatted(Tr::tr("Pictures that the annotations do not list are left out: %1."),
                                   pictures.size() - std::ssize(answers.items));
    if (std::ssize(answers.items) < listed.size())
        answers.notes << formatted(Tr::tr("Pictures that are listed but not in the folder are left out: %1."),
                                   listed.size() - std::ssize(answers.items));

    for (const QJsonValue category : all["categories"].toArray())
        answers.categories[category["id"].toInteger()] = category["name"].toString();
    qsizetype number = 0;
    for (const QJsonValue annotation : all["annotations"].toArray()) {
        within(formatted(Tr::tr("Annotation %1"), ++number), [&] {
            const auto image = images.constFind(idOf(annotation["image_id"]));
            if (image == images.cend())
                fail(Tr::tr("Its \"image_id\" is that of no image."));
            if (image->first >= 0)
                answers.categories.emplace(answers.boxes[image->first]
                                               .emplace_back(cocoBoxOf(annotation.toObject(), image->second))
                                               .category,
                                           QString());
        });
    }
    return answers;
}

std::vector<TrueBox> yoloBoxes(const ByteSource& bytes)
{
    static const QRegularExpression spaces(R"([\s;]+)");
    static const QRegularExpression commas(R"([\s;,]+)");
    std::vector<TrueBox> boxes;
    std::int64_t number = 0;
    for (const QString& line : textOfFile(bytes, maxYoloBytes).split('\n')) {
        ++number;
        QStringList words = line.split(spaces, Qt::SkipEmptyParts);
        if (words.size() < 5 || words[0].endsWith(','))
            words = line.split(commas, Qt::SkipEmptyParts);
        if (words.isEmpty() || words[0].startsWith('#'))
            continue;
        std::vector<double> numbers;
        for (const QString& word : words) {
            const Cell cell = parseCell(word, word.contains(',') ? ',' : '.');
            numbers.push_back(cell.isNumber() ? cell.real : NAN);
        }
        const std::optional<std::int64_t> category = indexInWord(words[0]);
        if (!category || *category < 0 || numbers.size() < 5 ||
            !std::ranges::all_of(numbers, [](double each) { return std::isfinite(each); }))
            fail(Tr::tr("Line %1 is not a class's index and the centre, width and height of a box."), number);
        // A sixth number is a score, and key points come in threes after the box.
        const bool isOutline =
            numbers.size() > 6 && numbers.size() % 2 == 1 &&
            std::ranges::none_of(std::span(numbers).subspan(1), [](double each) { return each == 2; });
        QPolygonF outline;
        for (std::size_t i = 1; isOutline && i < numbers.size(); i += 2)
            outline << QPointF(numbers[i], numbers[i + 1]);
        const QRectF rect = isOutline ? outline.boundingRect()
                                      : QRectF(numbers[1] - numbers[3] / 2, numbers[2] - numbers[4] / 2,
                                               numbers[3], numbers[4]);
        if (rect.width() < 0 || rect.height() < 0 || !QRectF(-1, -1, 3, 3).contains(rect.topLeft()) ||
            !QRectF(-1, -1, 3, 3).contains(rect.bottomRight()))
            fail(Tr::tr("Line %1 is not in shares of the picture, from 0 to 1."), number);
        boxes.push_back({rect, *category});
    }
    return boxes;
}

Answers answersInFolder(const QString& folder, const QStringList& pictures, const SampleFiles& files)
{
    static const QRegularExpression maskEnding("[ -](mask|gt|label|seg|segmentation)$");
    static const QStringList maskExtensions{"png", "bmp", "gif", "tif", "tiff", "pgm"};
    QHash<QString, QString> texts;
    QHash<QString, QString> masks;
    for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        const QString path = file.next();
        const QString stem = foldedWord(withoutExtension(QDir(folder).relativeFilePath(path)));
        const QString extension = file.fileInfo().suffix().toLower();
        if (extension == "txt")
            texts[stem] = path;
        else if (maskExtensions.contains(extension))
            masks[QString(stem).remove(maskEnding)] = path;
    }
    const auto pathsIn = [&](const QHash<QString, QString>& found) {
        QStringList paths;
        for (const QString& picture : pictures)
            paths << found.value(foldedWord(withoutExtension(picture)));
        return paths;
    };
    QStringList paths = pathsIn(texts);
    Answers answers{.task = paths.count(QString()) < paths.size() ? Task::Boxes : Task::Masks};
    if (answers.task == Task::Masks)
        paths = pathsIn(masks);
    const qsizetype lacking = paths.count(QString());
    if (lacking == paths.size())
        fail(Tr::tr("It holds no text or mask that is named like a picture, such as %1."), pictures.value(0));
    for (qsizetype item = 0; item < paths.size(); ++item) {
        if (answers.task == Task::Boxes)
            answers.boxes.push_back(paths[item].isEmpty() ? std::vector<TrueBox>() : within(paths[item], [&] {
                return yoloBoxes(*files.bytesOf(paths[item]));
            }));
        if (answers.task == Task::Boxes || !paths[item].isEmpty())
            answers.items.push_back(item);
    }
    if (answers.task == Task::Masks)
        answers.masks = feedOf(paths.size(), [=](std::int64_t item) { return maskIn(paths[item], files); });
    if (lacking > 0)
        answers.notes << formatted(answers.task == Task::Boxes
                                       ? Tr::tr("Pictures without a text are taken to show no object: %1.")
                                       : Tr::tr("Pictures without a mask are left out: %1."),
                                   lacking);
    return answers;
}

} // namespace netloupe
