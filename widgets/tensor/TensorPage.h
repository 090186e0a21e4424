#pragma once

#include "model/plot/Projection.h"
#include "model/tensor/Feed.h"
#include "model/tensor/Statistics.h"
#include "model/workspace/Job.h"

#include <QWidget>

namespace netloupe {

class Workspace;

/// What the tensor view is showing.
struct TensorFrame {
    QString name;
    /// One item if there is a feed; real values if the user wants those.
    Tensor tensor;
    /// The same item as the file stores it.
    Tensor stored;
    FeedPtr feed;
    std::int64_t item = 0;
    bool showsRealValues = false;
    /// The key under which the values can be edited; empty if they cannot.
    QString editKey;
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
    virtual bool hasTools() const { return m_tools != nullptr; }
    /// Such a page is displayed again when the statistics arrive.
    virtual bool usesStatistics() const { return false; }

    void display(const TensorFrame& frame);
    virtual bool isLoading() const { return m_job.isRunning(); }
    virtual void stop() { m_job.cancel(); }

Q_SIGNALS:
    /// What is under the pointer; empty when nothing is.
    void pointed(const QString& text);
    void failed(const QString& message);
    void itemChosen(std::int64_t item);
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

    TensorFrame m_frame;
    QWidget* m_tools = nullptr;

private:
    Job m_job;
};

/// Six significant digits, for axes and summaries.
QString briefNumber(double number);

TensorPage* makeTablePage(Workspace& workspace);
TensorPage* makeLinePage();
TensorPage* makeHeatMapPage();
TensorPage* makeChannelsPage();
TensorPage* makeImagePage();
TensorPage* makeHistogramPage();
TensorPage* makeItemsPage(Workspace& workspace);

} // namespace netloupe
