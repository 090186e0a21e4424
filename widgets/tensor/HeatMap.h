#pragma once

#include "model/plot/GridImage.h"
#include "model/workspace/Job.h"
#include "widgets/tensor/Plot.h"

namespace netloupe {

/// A matrix as colours, with a colour bar. It reads what is in view in the background, and again when the
/// view changes; zoomed out, a cell keeps the extreme of what it covers.
class HeatMap : public Plot {
    Q_OBJECT

public:
    explicit HeatMap(QWidget* parent = nullptr);

    /// Of rank 2 and not empty. The view stays where it is if the shape stays the same.
    void setMatrix(Tensor matrix);
    /// Cells that the caller has sampled, shown whole.
    void setGrid(Grid grid);
    void setColours(const ColourChoice& choice);
    void stop();
    bool isLoading() const { return m_job.isRunning(); }
    const Job& job() const { return m_job; }

    /// What is drawn now.
    const Grid& grid() const { return *m_grid; }
    const ColourScale& scale() const { return m_scale; }
    /// The index into the grid's values of the cell at a position in data coordinates.
    std::optional<std::int64_t> cellAt(QPointF position) const;

Q_SIGNALS:
    void drawn();
    void failed(const QString& message);

private:
    void load(bool resamples);

    Tensor m_matrix;
    ColourChoice m_choice;
    std::shared_ptr<const Grid> m_grid = std::make_shared<Grid>();
    ColourScale m_scale;
    /// Asked for while a short job was running. Cancelling that one would show nothing during a drag.
    bool m_isBehind = false;
    bool m_isSampled = false;
    Job m_job;
};

} // namespace netloupe
