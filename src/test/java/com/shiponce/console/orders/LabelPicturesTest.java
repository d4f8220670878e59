package com.shiponce.console.orders;

import com.shiponce.core.labels.LabelView;
import com.shiponce.core.labels.Labels;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import com.shiponce.testing.TestShop;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.io.TempDir;

class LabelPicturesTest {
    @Test
    void savingWritesTheRealLabelAndRecordsAHandOverOnlyWhereTheFolderWillDo(@TempDir Path folder) {
        try (TestShop shop = TestShop.open()) {
            LabelView label = shop.buy(shop.addOrder("1001"));
            Labels labels = shop.services.labels();

            assertThatThrownBy(() -> LabelPictures.write(labels, label, folder.resolve("gone"))).hasMessageContaining("not handed over");
            assertThat(shop.count("label_charges where handed_over_at is not null")).isZero();

            Path file = LabelPictures.write(labels, label, folder);
            assertThat(shop.count("label_charges where handed_over_at is not null")).isOne();
            assertThat(file).hasFileName("label-" + label.trackingNumber() + ".png").hasBinaryContent(labels.handOver(label.key()).bytes());
        }
    }
}
