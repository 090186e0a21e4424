#pragma once

#include "model/core/Bytes.h"
#include "model/document/Document.h"
#include "model/run/Labels.h"

#include <QRectF>

// What a model should find in each item of a labelled set. Failures throw an Error that names the file.
namespace netloupe {

/// Opens what the user has named. Safe on any thread.
struct SampleFiles {
    /// `FILE` or `FILE:KEY`; the entry is null without a key.
    std::function<std::pair<DocumentPtr, EntryPtr>(const QString&)> open;
    std::function<BytesPtr(const QString&)> bytesOf;
};

enum class Task : std::uint8_t { Classes, Boxes, Masks };

struct TrueBox {
    /// In shares of the picture.
    QRectF rect;
    std::int64_t category = 0;
    /// Many objects, among which any detection counts neither as right nor as wrong.
    bool isCrowd = false;
};

struct Answers {
    Task task = Task::Classes;
    /// The items that have an answer, in rising order.
    Shape items;
    /// One of these three has an entry for each item of the set.
    Shape classes;
    std::vector<std::vector<TrueBox>> boxes;
    /// Each is [height, width, 1] or [height, width].
    FeedPtr masks;
    /// COCO's categories by their ids, which need not be the model's classes. Empty where they are.
    std::map<std::int64_t, QString> categories;
    Labels labels;
    /// 0 if it is not known.
    std::int64_t classCount = 0;
    QStringList notes;
};

/// Each of these takes the pictures' paths inside their folder.
Answers cocoAnswers(const ByteSource& json, const QStringList& pictures, const FeedPtr& pixels);
/// One picture's lines of a class, and the centre and size of a box or the corners of an outline.
std::vector<TrueBox> yoloBoxes(const ByteSource& text);
/// A folder with a text or a mask for each picture, named like it.
Answers answersInFolder(const QString& folder, const QStringList& pictures, const SampleFiles& files);

} // namespace netloupe
