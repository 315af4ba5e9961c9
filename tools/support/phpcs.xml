<?xml version="1.0"?>
<ruleset name="rq">
    <arg name="extensions" value="php,inc/php,phpt/php"/>
    <arg name="filter" value="tools/support/EveryFile.php"/>
    <rule ref="PSR12"/>

    <!-- Tests and scripts declare what they then run, outside any namespace. -->
    <rule ref="PSR1.Files.SideEffects">
        <include-pattern>*/toolkit/src/*</include-pattern>
    </rule>
    <rule ref="PSR1.Classes.ClassDeclaration">
        <include-pattern>*/toolkit/src/*</include-pattern>
    </rule>

    <!-- In a phpt file the code stands between other sections. -->
    <rule ref="PSR12.Files.FileHeader.HeaderPosition">
        <exclude-pattern>*\.phpt$</exclude-pattern>
    </rule>

    <!-- A stub's methods have no body, and some bear the names that Redis and SSDB gave them. -->
    <rule ref="Squiz.Functions.MultiLineFunctionDeclaration">
        <exclude-pattern>*\.stub\.php$</exclude-pattern>
    </rule>
    <rule ref="Squiz.WhiteSpace.ScopeClosingBrace">
        <exclude-pattern>*\.stub\.php$</exclude-pattern>
    </rule>
    <rule ref="PSR1.Methods.CamelCapsMethodName">
        <exclude-pattern>*\.stub\.php$</exclude-pattern>
    </rule>
    <rule ref="PSR2.Methods.MethodDeclaration.Underscore">
        <exclude-pattern>*\.stub\.php$</exclude-pattern>
    </rule>
</ruleset>
