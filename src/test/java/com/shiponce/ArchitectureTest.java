package com.shiponce;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("com.shiponce");

    @Test
    void packagesFormNoCycle() {
        slices().matching("com.shiponce.(**)").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void theCoreKnowsNoWindowNoServerAndNoProvider() {
        noClasses()
                .that()
                .resideInAPackage("com.shiponce.core..")
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAnyPackage(
                                "javafx..",
                                "io.javalin..",
                                "org.eclipse.jetty..",
                                "okhttp3..",
                                "picocli..",
                                "com.shiponce..")
                        .and(JavaClass.Predicates.resideOutsideOfPackage("com.shiponce.core..")))
                .check(SOURCE);
    }

    @Test
    void theWaysInHoldNoSql() {
        noClasses()
                .that()
                .resideInAnyPackage("..console..", "..cli..", "..server..", "..client..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.sql..", "org.hibernate..", "jakarta.persistence..", "com.shiponce.core.db..")
                .allowEmptyShould(true)
                .check(SOURCE);
    }

    @Test
    void everyPackageIsCheckedForNulls() {
        assertThat(SOURCE.stream().map(JavaClass::getPackage).distinct())
                .allSatisfy(source -> assertThat(source.isAnnotatedWith(NullMarked.class))
                        .as("%s is @NullMarked", source.getName())
                        .isTrue());
    }
}
