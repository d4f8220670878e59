package com.shiponce.console.orders;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.shiponce.core.labels.LabelView;
import com.shiponce.core.labels.Labels;
import com.shiponce.core.timeline.Step;
import com.shiponce.core.timeline.StepKind;
import com.shiponce.testing.TestShop;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LabelPicturesTest {
    @Test
    void savingWritesTheRealLabelAndRecordsAHandOverOnlyWhereTheFolderWillDo(@TempDir Path folder) {
        try (TestShop shop = TestShop.open()) {
            LabelView label = shop.buy(shop.addOrder("1001"));
            Labels labels = shop.services.labels();

            assertThatThrownBy(() -> LabelPictures.write(labels, label, folder.resolve("gone")))
                    .hasMessageContaining("not handed over");
            assertThat(shop.timeline("1001")).extracting(Step::step).doesNotContain(StepKind.HANDED_OVER);

            Path file = LabelPictures.write(labels, label, folder);
            assertThat(shop.timeline("1001")).extracting(Step::step).containsOnlyOnce(StepKind.HANDED_OVER);
            assertThat(file)
                    .hasFileName("label-" + label.trackingNumber() + ".png")
                    .hasBinaryContent(labels.handOver(label.key()).bytes());
        }
    }
}
