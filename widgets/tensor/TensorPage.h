#pragma once

#include "model/document/Document.h"
#include "model/plot/Projection.h"
#include "model/tensor/Statistics.h"
#include "model/workspace/Job.h"

#include "model/run/Labels.h"
#include "model/run/ResultChoices.h"
#include "model/run/RunResult.h"
#include <QWidget>

namespace netloupe {

class Plot;
class Workspace;
struct TensorViewState;

/// Where a tensor comes from.
struct TensorOrigin {
    /// The number of the feed's first item, for a run over a range.
    std::int64_t firstItem = 0;
    bool isEditable = false;
    /// For what a run computed from a picture.
    EntryPtr picture;
    QSize pictureSize;
    /// As in OpenFile.
    EntryPtr stretchedPicture;
    ResultChoices choices;
    RunResultPtr run;
    /// Its key, if it is an output that holds a detector's boxes or a pose.
    QString annotatedKey;
    /// Reads the user's label file, if there is one.
    std::function<Labels()> labels;
    DocumentPtr document;
    /// The tensor's own, with or without a run. A page that is out of view must not keep it open.
    std::weak_ptr<const Document> file;
    bool isOutput = false;
    /// It belongs to a model whose operators put the channels before height and width.
    bool expectsChannelsFirst = false;
    bool isWeight = false;
    /// Of a compound, whose tensor is the table of them all.
    Entries fields;
    /// Of a difference: what another tensor was subtracted from.
    EntryPtr minuend;
};

/// What the tensor view is showing.
struct TensorFrame {
    QString name;
    EntryPtr entry;
    TensorOrigin origin;
    /// One item if there is a feed, and the slice of it that the user typed; real values if the user wants
    /// those.
    Tensor tensor;
    /// The same as the file stores it.
    Tensor stored;
    FeedPtr feed;
    std::int64_t item = 0;
    bool showsRealValues = false;
    bool isSliced = false;
    /// For a feed as items by elements: the shape of an item.
    std::optional<Shape> tabledItem;
    /// The key under which the values can be edited; empty if they cannot.
    QString editKey;
    /// It was read from a picture file.
    bool isImage = false;
    Projection projection;
    /// Of `tensor`, once they are known.
    std::optional<Statistics> statistics;
};

/// One way to look at a tensor. Pages read payloads in their job only.
class TensorPage : public QWidget {
    Q_OBJECT

public:
    /// Which of the axis controls mean something on a page.
    enum class Axes : std::uint8_t { None, Plane, PlaneOnly, Batch };

    virtual QString title() const = 0;
    virtual QString icon() const = 0;
    virtual Axes axes() const { return Axes::None; }
    virtual bool suits(const TensorFrame& frame) const;
    /// Controls of its own, which the view puts beside the axis controls.
    QWidget* tools() const { return m_tools; }
    /// Such a page is displayed again when the statistics arrive.
    virtual bool usesStatistics() const { return false; }

    /// The statistics of the whole tensor would not describe what such a page shows.
    virtual bool hasOwnStatistics() const { return false; }
    /// The plot that can be saved; null if it has none.
    Plot* plot() const;
    /// Brings an element of the plane in view forward. Gives false if the page cannot.
    virtual bool reveal(const Shape&) { return false; }

    /// What the user has chosen on this page for the frame's tensor, whether or not it is in view.
    virtual void storeIn(TensorViewState&, const TensorFrame&) const {}
    virtual void restore(const TensorViewState&, const TensorFrame&) {}

    TensorPage();
    void display(const TensorFrame& frame);
    virtual bool isLoading() const { return m_job.isRunning(); }
    virtual void stop() { m_job.cancel(); }

Q_SIGNALS:
    /// What is under the pointer; empty when nothing is.
    void pointed(const QString& text);
    void failed(const QString& message);
    void itemChosen(std::int64_t item);
    /// Of work that may take long; 1 when it ends.
    void progressed(double share);
    /// The user wants to see this element, which may lie on another plane.
    void elementChosen(const netloupe::Shape& index);
    /// axes() gives another answer now.
    void axesChanged();

protected:
    virtual void refresh() = 0;

    template <class Work, class Done>
    void load(Work work, Done done)
    {
        m_job.start(std::move(work), std::move(done),
                    [this](const QString& message) { Q_EMIT failed(message); });
    }

    void reportProgressOf(const Job& job);

    TensorFrame m_frame;
    QWidget* m_tools = nullptr;

private:
    Job m_job;
};

/// Six significant digits, for axes and summaries.
QString briefNumber(double number);

TensorPage* makeTablePage(Workspace& workspace);
TensorPage* makeSeriesPage(Workspace& workspace);
TensorPage* makeLinePage();
TensorPage* makeHeatMapPage();
TensorPage* makeChannelsPage();
TensorPage* makeImagePage();
TensorPage* makeOverlayPage();
TensorPage* makeChannelRangesPage();
TensorPage* makeHistogramPage();
TensorPage* makeItemsPage(Workspace& workspace);

} // namespace netloupe
