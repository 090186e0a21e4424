#include "widgets/tensor/TensorPage.h"

#include "model/plot/Mosaic.h"
#include "widgets/common/Controls.h"
#include "widgets/tensor/HeatMap.h"

#include <QCheckBox>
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
            edit->setFixedWidth(fontMetrics().horizontalAdvance("-0.00000") + 14);
        m_logarithmic->setToolTip(Tr::tr("Logarithmic colours"));
        m_tools = frame(row({m_colours, m_low, m_high, m_logarithmic}, 4));
        connect(m_logarithmic, &QCheckBox::clicked, this, [this] { applyColours(); });
        connect(m_plot, &Plot::pointerLeft, this, [this] { Q_EMIT pointed({}); });
        reportProgressOf(m_plot->job());
        connect(m_plot, &HeatMap::failed, this, &TensorPage::failed);
        connect(m_plot, &HeatMap::drawn, this, [this] {
            m_low->setPlaceholderText(QString::number(m_plot->scale().low, 'g', 4));
            m_high->setPlaceholderText(QString::number(m_plot->scale().high, 'g', 4));
        });
    }

    bool isLoading() const override { return TensorPage::isLoading() || m_plot->isLoading(); }
    void stop() override
    {
        TensorPage::stop();
        m_plot->stop();
    }

protected:
    /// The stored value that stands for zero.
    double zeroLevel() const
    {
        const Quantization& quantization = m_frame.tensor.quantization;
        return isInteger(m_frame.tensor.type) && quantization.zeroPoints.size() == 1
                   ? double(quantization.zeroPoints[0])
                   : 0;
    }

    void applyColours()
    {
        const auto typed = [](const QLineEdit* edit) {
            bool isNumber = false;
            const double number = edit->text().replace(',', '.').toDouble(&isNumber);
            return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
        };
        const int map = m_colours->currentIndex();
        m_plot->setColours({map > 0 ? std::optional(ColourMap(map - 1)) : std::nullopt, typed(m_low),
                            typed(m_high), m_logarithmic->isChecked(), zeroLevel()});
    }

    HeatMap* m_plot = new HeatMap;

private:
    QCheckBox* m_logarithmic = new QCheckBox(Tr::tr("Log"));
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
            if (const std::optional<std::int64_t> cell = m_plot->cellAt(position))
                Q_EMIT pointed(formatted(
                    m_plot->grid().isExact() ? QStringLiteral("%1 = %2") : Tr::tr("near %1: up to %2"),
                    m_frame.projection.indexOf(std::llround(position.y()), std::llround(position.x())),
                    briefNumber(m_plot->grid().values[*cell])));
        });
    }

    QString title() const override { return Tr::tr("Heat map"); }
    QString icon() const override { return "heat"; }
    Axes axes() const override { return Axes::Plane; }

    bool reveal(const Shape& index) override
    {
        constexpr double reach = 20.5;
        const auto around = [&](int axis) {
            const double centre = axis < 0 ? 0 : double(index[axis]);
            return Plot::Range{centre - reach, centre + reach};
        };
        m_plot->setVisibleRange(around(m_frame.projection.columnAxis), around(m_frame.projection.rowAxis));
        refresh();
        return true;
    }

private:
    void refresh() override
    {
        const Projection& projection = m_frame.projection;
        const Tensor matrix = projection.matrixOf(m_frame.tensor);
        const auto axisName = [](int axis) {
            return axis < 0 ? QString() : formatted(Tr::tr("axis %1"), axis);
        };
        m_plot->setAxisLabels(axisName(projection.columnAxis), axisName(projection.rowAxis));
        applyColours();
        m_plot->setMatrix(matrix);
    }
};

/// Every plane of the tensor at once: an activation's channels, or a convolution's filters.
class ChannelsPage final : public ColourPage {
public:
    ChannelsPage()
    {
        m_plot->setAxesVisible(false);
        connect(m_plot, &Plot::viewChanged, this, [this] {
            if (isVisible())
                refresh();
        });
        connect(m_plot, &Plot::pointed, this, [this](QPointF position) {
            const std::optional<std::int64_t> cell = m_plot->cellAt(position);
            const std::optional<Shape> index = cell ? m_mosaic.indexAt(*cell) : std::nullopt;
            Q_EMIT pointed(index ? formatted(m_mosaic.step == 1 ? QStringLiteral("%1 = %2")
                                                                : Tr::tr("near %1: up to %2"),
                                             *index, briefNumber(m_plot->grid().values[*cell]))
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
            [tensor = m_frame.tensor, projection = m_frame.projection,
             area = (size() - QSize(100, 20)).expandedTo({100, 60}) * devicePixelRatioF(),
             zero = zeroLevel()](const Progress& progress) {
                return sampleMosaic(tensor, projection, area.width(), area.height(), zero, progress);
            },
            [this](Mosaic mosaic) {
                m_mosaic = std::move(mosaic);
                applyColours();
                m_plot->setGrid(m_mosaic.grid);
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
