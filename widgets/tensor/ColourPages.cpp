#include "widgets/tensor/TensorPage.h"

#include "model/plot/Mosaic.h"
#include "widgets/common/Controls.h"
#include "widgets/tensor/Plot.h"

#include <QComboBox>
#include <QLineEdit>

#include <cmath>

// The pages that show values as colours.
namespace netloupe {
namespace {

/// A grid of cells with a colour map and a range that the user can change.
class ColourPage : public TensorPage {
public:
    ColourPage()
    {
        setLayout(column({m_plot}));
        for (QLineEdit* edit : {m_low, m_high})
            edit->setFixedWidth(fontMetrics().horizontalAdvance("-0.000000") + 14);
        m_tools = frame(row({m_colours, m_low, m_high}, 4));
        connect(m_plot, &Plot::pointerLeft, this, [this] { Q_EMIT pointed({}); });
        connect(m_plot, &Plot::viewChanged, this, [this] {
            if (isVisible())
                refresh();
        });
    }

protected:
    void showGrid(Grid grid, const std::vector<bool>& gaps = {})
    {
        m_grid = std::move(grid);
        m_gaps = gaps;
        m_plot->showGrid(m_grid, gaps);
        applyColours();
    }

    /// The stored value that stands for zero.
    double zeroLevel() const
    {
        const Quantization& quantization = m_frame.tensor.quantization;
        return isInteger(m_frame.tensor.type) && quantization.zeroPoints.size() == 1
                   ? double(quantization.zeroPoints[0])
                   : 0;
    }

    /// The index into the grid's values of the cell at a position.
    std::optional<std::int64_t> cellAt(QPointF position) const
    {
        const auto along = [](double coordinate, const AxisRange& cells) {
            return std::int64_t(std::floor((coordinate + 0.5 - double(cells.start)) / double(cells.step)));
        };
        const std::int64_t row = along(position.y(), m_grid.rows);
        const std::int64_t column = along(position.x(), m_grid.columns);
        if (row < 0 || row >= m_grid.rows.count || column < 0 || column >= m_grid.columns.count)
            return std::nullopt;
        return row * m_grid.columns.count + column;
    }

    Plot* m_plot = new Plot;
    Grid m_grid;

private:
    void applyColours()
    {
        double low = std::numeric_limits<double>::infinity();
        double high = -low;
        for (std::size_t cell = 0; cell < m_grid.values.size(); ++cell) {
            if (std::isfinite(m_grid.values[cell]) && (m_gaps.empty() || !m_gaps[cell])) {
                low = std::min(low, m_grid.values[cell]);
                high = std::max(high, m_grid.values[cell]);
            }
        }
        if (low > high)
            low = high = 0;
        // Values that reach well to both sides of zero read best with zero as the neutral colour.
        const double zero = zeroLevel();
        const double reach = std::max(zero - low, high - zero);
        const bool isTwoSided = std::min(zero - low, high - zero) > reach * 0.15;
        const Plot::ColourMap map = m_colours->currentIndex() > 0
                                        ? Plot::ColourMap(m_colours->currentIndex() - 1)
                                    : isTwoSided ? Plot::ColourMap::Diverging
                                                 : Plot::ColourMap::Sequential;
        Plot::Range range = map == Plot::ColourMap::Diverging ? Plot::Range{zero - reach, zero + reach}
                                                              : Plot::Range{low, high};
        const auto takeTyped = [](QLineEdit* edit, double& bound) {
            edit->setPlaceholderText(QString::number(bound, 'g', 4));
            bool isNumber = false;
            if (const double typed = edit->text().replace(',', '.').toDouble(&isNumber);
                isNumber && std::isfinite(typed))
                bound = typed;
        };
        takeTyped(m_low, range.low);
        takeTyped(m_high, range.high);
        if (range.high <= range.low)
            range.high = range.low + std::max(1.0, std::abs(range.low));
        m_plot->setColours(map, range);
    }

    std::vector<bool> m_gaps;
    QComboBox* m_colours =
        comboBox(Tr::tr("Colour map"),
                 {Tr::tr("Automatic"), Tr::tr("Sequential"), Tr::tr("Diverging"), Tr::tr("Grey")},
                 [this] { applyColours(); });
    QLineEdit* m_low = lineEdit(Tr::tr("The value of the lowest colour; leave it empty to follow the data"),
                                {}, [this] { applyColours(); });
    QLineEdit* m_high = lineEdit(Tr::tr("The value of the highest colour; leave it empty to follow the data"),
                                 {}, [this] { applyColours(); });
};

class HeatMapPage final : public ColourPage {
public:
    HeatMapPage()
    {
        connect(m_plot, &Plot::pointed, this, [this](QPointF position) {
            if (const std::optional<std::int64_t> cell = cellAt(position))
                Q_EMIT pointed(formatted(
                    m_grid.isExact() ? QStringLiteral("%1 = %2") : Tr::tr("near %1: up to %2"),
                    m_frame.projection.indexOf(std::llround(position.y()), std::llround(position.x())),
                    briefNumber(m_grid.values[*cell])));
        });
    }

    QString title() const override { return Tr::tr("Heat map"); }
    QString icon() const override { return "heat"; }
    Axes axes() const override { return Axes::Plane; }

private:
    void refresh() override
    {
        const Projection& projection = m_frame.projection;
        const Tensor matrix = projection.matrixOf(m_frame.tensor);
        const auto axisName = [](int axis) {
            return axis < 0 ? QString() : formatted(Tr::tr("axis %1"), axis);
        };
        m_plot->setAxisLabels(axisName(projection.columnAxis), axisName(projection.rowAxis));
        m_plot->setExtent({-0.5, double(matrix.shape[1]) - 0.5},
                          Plot::Range{-0.5, double(matrix.shape[0]) - 0.5});
        const auto inView = [](Plot::Range range, std::int64_t size) {
            const std::int64_t first = std::clamp<std::int64_t>(std::llround(range.low), 0, size - 1);
            return AxisRange{
                first, std::clamp<std::int64_t>(std::llround(range.high), first, size - 1) - first + 1, 1};
        };
        load(
            [matrix, rows = inView(m_plot->visibleY(), matrix.shape[0]),
             columns = inView(m_plot->visibleX(), matrix.shape[1]), area = m_plot->areaSize(),
             zero = zeroLevel()](const Progress& progress) {
                return sampleGrid(matrix, rows, columns, area.height(), area.width(), zero, progress);
            },
            [this](Grid grid) { showGrid(std::move(grid)); });
    }
};

/// Every plane of the tensor at once: an activation's channels, or a convolution's filters.
class ChannelsPage final : public ColourPage {
public:
    ChannelsPage()
    {
        m_plot->setAxesVisible(false);
        connect(m_plot, &Plot::pointed, this, [this](QPointF position) {
            const std::optional<std::int64_t> cell = cellAt(position);
            const std::optional<Shape> index = cell ? m_mosaic.indexAt(*cell) : std::nullopt;
            Q_EMIT pointed(index ? formatted(m_mosaic.step == 1 ? QStringLiteral("%1 = %2")
                                                                : Tr::tr("near %1: up to %2"),
                                             *index, briefNumber(m_grid.values[*cell]))
                                 : QString());
        });
    }

    QString title() const override { return Tr::tr("All channels"); }
    QString icon() const override { return "channels"; }
    Axes axes() const override { return Axes::PlaneOnly; }

    bool suits(const TensorFrame& frame) const override
    {
        const std::int64_t planes = Mosaic::planeCount(frame.tensor.shape, frame.projection);
        return TensorPage::suits(frame) && frame.projection.columnAxis >= 0 && planes > 1 &&
               planes <= Mosaic::maxPlanes;
    }

private:
    void refresh() override
    {
        load(
            [tensor = m_frame.tensor, projection = m_frame.projection, area = m_plot->areaSize(),
             zero = zeroLevel()](const Progress& progress) {
                return sampleMosaic(tensor, projection, area.width(), area.height(), zero, progress);
            },
            [this](Mosaic mosaic) {
                m_mosaic = std::move(mosaic);
                m_plot->setExtent({-0.5, double(m_mosaic.grid.columns.count) - 0.5},
                                  Plot::Range{-0.5, double(m_mosaic.grid.rows.count) - 0.5});
                showGrid(m_mosaic.grid, m_mosaic.gaps);
            });
    }

    Mosaic m_mosaic;
};

} // namespace

TensorPage* makeHeatMapPage()
{
    return new HeatMapPage;
}

TensorPage* makeChannelsPage()
{
    return new ChannelsPage;
}

} // namespace netloupe
