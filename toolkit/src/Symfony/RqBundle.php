<?php

declare(strict_types=1);

namespace Rq\Toolkit\Symfony;

use Symfony\Component\DependencyInjection\Compiler\CompilerPassInterface;
use Symfony\Component\DependencyInjection\ContainerBuilder;
use Symfony\Component\HttpKernel\Bundle\Bundle;
use Symfony\Component\Lock\Store\StoreFactory;
use Symfony\Component\Messenger\Transport\TransportFactoryInterface;

/** Lets Messenger and Lock take DSNs that start with "rq+". */
final class RqBundle extends Bundle implements CompilerPassInterface
{
    public function build(ContainerBuilder $container): void
    {
        $container->addCompilerPass($this);
        if (interface_exists(TransportFactoryInterface::class)) {
            $container->register(TransportFactory::class)->addTag('messenger.transport_factory');
        }
    }

    /** Lock has no registry of stores, and a DSN may come from the environment, so each is looked at when it is used. */
    public function process(ContainerBuilder $container): void
    {
        foreach ($container->getDefinitions() as $definition) {
            if ($definition->getFactory() === [StoreFactory::class, 'createStore']) {
                $definition->setFactory([LockStore::class, 'create']);
            }
        }
    }
}
