#include "widgets/tensor/HeatMap.h"

#include <cmath>

namespace netloupe {
namespace {

constexpr std::int64_t quickElementCount = 1 << 24;

AxisRange positionsIn(Plot::Range range, std::int64_t size)
{
    const std::int64_t first = std::clamp<std::int64_t>(std::llround(range.low), 0, size - 1);
    return {first, std::clamp<std::int64_t>(std::llround(range.high), first, size - 1) - first + 1, 1};
}

} // namespace

HeatMap::HeatMap(QWidget* parent) : Plot(parent)
{
    usePictures();
    setColourBar(m_scale);
    connect(this, &Plot::viewChanged, this, [this] {
        if (m_matrix.hasValues())
            load(true);
    });
}

void HeatMap::setMatrix(Tensor matrix)
{
    const bool isSameShape = m_matrix.shape == matrix.shape;
    m_matrix = std::move(matrix);
    if (isSameShape && m_job.isRunning() && m_matrix.count() <= quickElementCount) {
        m_isBehind = true;
        return;
    }
    if (!isSameShape) {
        m_grid = std::make_shared<Grid>();
        showPicture({}, {});
    }
    setExtent({-0.5, double(m_matrix.shape[1]) - 0.5}, Range{-0.5, double(m_matrix.shape[0]) - 0.5});
    load(true);
}

void HeatMap::setGrid(Grid grid)
{
    m_matrix = {};
    m_grid = std::make_shared<Grid>(std::move(grid));
    load(false);
}

void HeatMap::setColours(const ColourChoice& choice)
{
    const ColourChoice before = std::exchange(m_choice, choice);
    if (before != choice && (m_matrix.hasValues() || !m_grid->values.empty()))
        load(m_matrix.hasValues() && (!m_isSampled || before.zero != choice.zero));
}

void HeatMap::stop()
{
    m_job.cancel();
    m_matrix.source.reset();
}

void HeatMap::load(bool resamples)
{
    struct Drawn {
        std::shared_ptr<const Grid> grid;
        ColourScale scale;
        QImage image;
    };
    m_isBehind = false;
    m_isSampled = !resamples;
    const Slice inView = resamples ? Slice{positionsIn(visibleY(), m_matrix.shape[0]),
                                           positionsIn(visibleX(), m_matrix.shape[1])}
                                   : Slice();
    m_job.start(
        [inView, matrix = m_matrix, kept = m_grid, area = areaSize(),
         choice = m_choice](const Progress& progress) {
            Drawn result{inView.empty()
                             ? kept
                             : std::make_shared<Grid>(sampleGrid(matrix, inView[0], inView[1], area.height(),
                                                                 area.width(), choice.zero, progress))};
            result.scale = scaleFor(*result.grid, choice);
            result.image = imageOf(*result.grid, result.scale);
            return result;
        },
        [this](const Drawn& result) {
            m_grid = result.grid;
            m_scale = result.scale;
            m_isSampled = true;
            const AxisRange& rows = m_grid->rows;
            const AxisRange& columns = m_grid->columns;
            if (m_matrix.shape.empty())
                setExtent({-0.5, double(columns.count) - 0.5}, Range{-0.5, double(rows.count) - 0.5});
            setColourBar(m_scale);
            showPicture(result.image, {double(columns.start) - 0.5, double(rows.start) - 0.5,
                                       double(columns.count * columns.step), double(rows.count * rows.step)});
            if (m_isBehind)
                load(true);
            Q_EMIT drawn();
        },
        [this](const QString& message) { Q_EMIT failed(message); });
}

std::optional<std::int64_t> HeatMap::cellAt(QPointF position) const
{
    const auto along = [](double coordinate, const AxisRange& cells) {
        return std::int64_t(std::floor((coordinate + 0.5 - double(cells.start)) / double(cells.step)));
    };
    const std::int64_t row = along(position.y(), m_grid->rows);
    const std::int64_t column = along(position.x(), m_grid->columns);
    if (row < 0 || row >= m_grid->rows.count || column < 0 || column >= m_grid->columns.count)
        return std::nullopt;
    return row * m_grid->columns.count + column;
}

} // namespace netloupe
